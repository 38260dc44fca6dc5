import { Button, Group, Paper, SimpleGrid, Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import type { Contradiction } from '../../../contract/upkeep.ts';
import { formatMoment } from '../../lib/format.ts';
import type { Deciding } from './decision.ts';
import { Marked } from './Marked.tsx';
import { dismiss, moveToBin } from './settle.ts';
import { Side } from './Wordings.tsx';

interface Props extends Deciding {
  contradiction: Contradiction;
}

/** Two published answers side by side, with what they disagree on highlighted. */
export function ContradictionItem({
  contradiction: { key, answers },
  busy,
  onDecide,
  onEdit,
}: Props): ReactNode {
  const keepBoth = (): void =>
    onDecide({ done: 'Kept both answers', carryOut: () => dismiss('/api/contradictions', { key }) });
  const remove = (faq: Faq): void =>
    onDecide({ done: `Removed “${faq.question}”`, carryOut: () => moveToBin(faq) });

  return (
    <Paper
      component="article"
      aria-label={answers.map(({ faq }) => faq.question).join(' ')}
      withBorder
      p="md"
    >
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
        {answers.map(({ faq, disputed }) => (
          <Side key={faq.id} label={`Last changed ${formatMoment(Date.parse(faq.updatedAt))}`}>
            <Stack gap="xs" role="group" aria-label={faq.question}>
              <Title order={4} fz="md" dir="auto">
                {faq.question}
              </Title>
              <Marked html={faq.answer} texts={disputed} />
              <Group gap="xs">
                <Button variant="default" size="xs" disabled={busy} onClick={() => onEdit(faq)}>
                  Edit
                </Button>
                <Button variant="default" size="xs" disabled={busy} onClick={() => remove(faq)}>
                  Move to bin
                </Button>
              </Group>
            </Stack>
          </Side>
        ))}
      </SimpleGrid>
      <Button variant="default" size="xs" mt="sm" disabled={busy} onClick={keepBoth}>
        Both are correct
      </Button>
    </Paper>
  );
}
