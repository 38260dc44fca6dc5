import { Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconSparkles } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { StaleAnswer, StaleFix } from '../../../contract/upkeep.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { Problem } from '../../ui/Problem.tsx';
import { RichText } from '../../ui/RichText.tsx';
import { ChangedAnswer } from './ChangedAnswer.tsx';
import { type Deciding, decideOn } from './decision.ts';
import { Marked } from './Marked.tsx';
import { moveToBin, settle, textsOf } from './settle.ts';
import { Side } from './Wordings.tsx';

interface Props extends Deciding {
  stale: StaleAnswer;
  hasModel: boolean;
  onRewritten(fix: StaleFix): void;
}

export function StaleItem({
  stale: { faq, reasons, fix },
  busy,
  hasModel,
  onRewritten,
  onDecide,
  onEdit,
}: Props): ReactNode {
  const rewrite = useAction(() => api.post<StaleFix>(`/api/stale/${faq.id}/rewrite`), {
    inlineError: true,
    onSuccess: onRewritten,
  });
  const isSourceGone = reasons.length > 0 && reasons.every(({ after }) => after === null);
  const decide = decideOn(faq, onDecide);

  return (
    <ChangedAnswer faq={faq} reasons={reasons}>
      <Stack gap={6}>
        <Text size="sm" c="dimmed">
          In this FAQ
        </Text>
        <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
          <Side label="Your answer">
            <Marked html={faq.answer} texts={textsOf(faq, 'stale')} />
          </Side>
          <Side label="Proposed fix">
            {fix && fix.question !== faq.question && (
              <Text fw={600} dir="auto">
                {fix.question}
              </Text>
            )}
            {fix ? (
              <RichText html={fix.answer} />
            ) : (
              <Text size="sm" fs="italic">
                {isSourceGone
                  ? 'Nothing in the card backs this answer any more. Remove the FAQ, unless it still holds.'
                  : 'There is no safe way to fix this one for you. Please edit it.'}
              </Text>
            )}
          </Side>
        </SimpleGrid>
      </Stack>
      <Problem error={rewrite.error} />
      <Group gap="xs">
        {fix && (
          <Button
            size="xs"
            disabled={busy}
            onClick={decide('Fixed', () => settle('stale', [{ faq, change: fix }]))}
          >
            Accept fix
          </Button>
        )}
        {!fix && isSourceGone && (
          <Button size="xs" disabled={busy} onClick={decide('Removed', () => moveToBin(faq))}>
            Move to bin
          </Button>
        )}
        <Button variant="default" size="xs" disabled={busy} onClick={() => onEdit(faq)}>
          Edit
        </Button>
        <Button
          variant="default"
          size="xs"
          disabled={busy}
          onClick={decide('Kept', () => settle('stale', [{ faq }]))}
        >
          Still correct
        </Button>
        {hasModel && reasons.some(({ after }) => after) && (
          <Button
            variant="subtle"
            size="xs"
            leftSection={<IconSparkles size={14} />}
            disabled={rewrite.isPending}
            onClick={() => rewrite.mutate()}
          >
            {rewrite.isPending ? 'Generating...' : 'Rewrite with AI'}
          </Button>
        )}
      </Group>
    </ChangedAnswer>
  );
}
