import { SimpleGrid, Stack, Switch, Text } from '@mantine/core';
import { type ReactNode, useMemo, useState } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { textLines } from '../../lib/text-lines.ts';
import { RichText } from '../../ui/RichText.tsx';
import { compareWords, type Stretch } from './compare.ts';
import classes from './proposals.module.css';

type Wording = Pick<Faq, 'question' | 'answer'>;

/** Addresses are written out, so that nobody approves a changed link, picture or video unseen. */
function spelledOut(html: string | null): string {
  const { body } = new DOMParser().parseFromString(html ?? '', 'text/html');
  for (const link of body.querySelectorAll('a[href]')) {
    if (link.getAttribute('href') !== link.textContent) link.append(` (${link.getAttribute('href')})`);
  }
  for (const shown of body.querySelectorAll('img, iframe')) {
    const about = [shown.getAttribute('alt'), shown.getAttribute('src')].filter(Boolean).join(', ');
    shown.replaceWith(` [${shown.localName === 'img' ? 'Picture' : 'Video'}: ${about}] `);
  }
  return textLines(body.innerHTML).join('\n');
}

function Stretches({ of, as: Mark }: { of: Stretch[]; as: 'del' | 'ins' }): ReactNode {
  return of.map(({ text, changed }, at) => (changed ? <Mark key={at}>{text}</Mark> : text));
}

interface Props {
  now: Wording;
  proposed: Wording;
  names?: [string, string];
}

/** An FAQ as it is and as it would be, with the words that differ marked. */
export function Difference({ now, proposed, names = ['Now', 'Proposed'] }: Props): ReactNode {
  const questions = useMemo(() => compareWords(now.question, proposed.question), [now, proposed]);
  const answers = useMemo(
    () => compareWords(spelledOut(now.answer), spelledOut(proposed.answer)),
    [now, proposed],
  );
  const onlyFormatting = now.answer !== proposed.answer && !answers.flat().some(({ changed }) => changed);
  const [formatted, setFormatted] = useState(onlyFormatting);
  const sides = [
    { name: names[0], mark: 'del', at: 0, html: now.answer },
    { name: names[1], mark: 'ins', at: 1, html: proposed.answer },
  ] as const;

  return (
    <Stack gap="xs">
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xs">
        {sides.map(({ name, mark, at, html }) => (
          <Stack key={name} role="group" aria-label={name} className={classes.side} gap={6}>
            <Text size="xs" fw={600} c="dimmed">
              {name}
            </Text>
            <Text size="sm" fw={600} dir="auto">
              <Stretches of={questions[at]} as={mark} />
            </Text>
            {formatted ? (
              <RichText html={html ?? ''} />
            ) : (
              <Text size="sm" lh={1.65} className={classes.text} dir="auto">
                <Stretches of={answers[at]} as={mark} />
              </Text>
            )}
          </Stack>
        ))}
      </SimpleGrid>
      <Switch
        size="xs"
        label="Show as visitors see it"
        description={onlyFormatting && "The answer's words are the same, and only its formatting differs."}
        checked={formatted}
        onChange={({ target }) => setFormatted(target.checked)}
      />
    </Stack>
  );
}
