import { Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { StaleAnswer } from '../../../contract/upkeep.ts';
import { RichText } from '../../ui/RichText.tsx';
import { ChangedAnswer } from './ChangedAnswer.tsx';
import { type Deciding, decideOn } from './decision.ts';
import { Marked } from './Marked.tsx';
import { dismiss, reword } from './settle.ts';
import { Side } from './Wordings.tsx';

interface Props extends Deciding {
  lookalike: StaleAnswer;
}

/** An answer that mentions what a card has changed. No choice is the obvious one, so no button stands out. */
export function LookalikeItem({
  lookalike: { faq, reasons, fix },
  busy,
  onDecide,
  onEdit,
}: Props): ReactNode {
  const values = [...new Set(reasons.filter(({ isValue }) => isValue).map(({ text }) => text))];
  const decide = decideOn(faq, onDecide);

  return (
    <ChangedAnswer faq={faq} reasons={reasons}>
      <Stack gap={6}>
        <Text size="sm" c="dimmed">
          {values.length > 0 ? (
            <>
              This FAQ also mentions <bdi>{values.join(', ')}</bdi>
            </>
          ) : (
            'This FAQ is on a similar subject'
          )}
        </Text>
        <SimpleGrid cols={{ base: 1, xs: fix ? 2 : 1 }} spacing="xs">
          <Side label="Your answer">
            <Marked html={faq.answer} texts={values} />
          </Side>
          {fix && (
            <Side label="If it means the same thing">
              {fix.question !== faq.question && (
                <Text fw={600} dir="auto">
                  {fix.question}
                </Text>
              )}
              <RichText html={fix.answer} />
            </Side>
          )}
        </SimpleGrid>
      </Stack>
      <Group gap="xs">
        <Button
          variant="default"
          size="xs"
          disabled={busy}
          onClick={decide('Kept', () => dismiss(`/api/lookalikes/${faq.id}`))}
        >
          Still correct
        </Button>
        {fix && (
          <Button
            variant="default"
            size="xs"
            disabled={busy}
            onClick={decide('Changed', () => reword(faq, fix))}
          >
            Change this too
          </Button>
        )}
        <Button variant="default" size="xs" disabled={busy} onClick={() => onEdit(faq)}>
          Edit
        </Button>
      </Group>
    </ChangedAnswer>
  );
}
