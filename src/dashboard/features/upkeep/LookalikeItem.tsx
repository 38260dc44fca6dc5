import { Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import type { StaleAnswer } from '../../../contract/upkeep.ts';
import { RichText } from '../../ui/RichText.tsx';
import { ChangedAnswer } from './ChangedAnswer.tsx';
import { Marked } from './Marked.tsx';
import type { Decision } from './StaleItem.tsx';
import { dismiss, reword } from './settle.ts';
import { Side } from './Wordings.tsx';

interface Props {
  lookalike: StaleAnswer;
  busy: boolean;
  onDecide(decision: Decision): void;
  onEdit(faq: Faq): void;
}

/** An answer that mentions what a card has changed. No choice is the obvious one, so no button stands out. */
export function LookalikeItem({
  lookalike: { faq, reasons, fix },
  busy,
  onDecide,
  onEdit,
}: Props): ReactNode {
  const values = [...new Set(reasons.filter(({ isValue }) => isValue).map(({ text }) => text))];
  const decide = (done: string, carryOut: Decision['carryOut']) => (): void =>
    onDecide({ done: `${done} “${faq.question}”`, carryOut });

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
