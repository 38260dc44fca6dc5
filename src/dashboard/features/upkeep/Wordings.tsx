import { SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { StaleReason } from '../../../contract/upkeep.ts';
import { splitAtChange } from './mark.ts';
import classes from './upkeep.module.css';

export function Side({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className={classes.side}>
      <Text size="xs" fw={600} c="dimmed" mb={2}>
        {label}
      </Text>
      {children}
    </div>
  );
}

function Wording({ text, other, as: Change }: { text: string; other: string; as: 'del' | 'ins' }): ReactNode {
  const [head, changed, tail] = splitAtChange(text, other);
  return (
    <Text size="sm" dir="auto">
      {head}
      {changed && <Change className={Change === 'del' ? classes.removed : classes.added}>{changed}</Change>}
      {tail}
    </Text>
  );
}

/** A card's sentence as it was and as it is, side by side. */
export function Wordings({
  reason: { cardTitle, cardDeleted, before, after },
}: {
  reason: StaleReason;
}): ReactNode {
  return (
    <Stack gap={6}>
      <Text size="sm" c="dimmed">
        {cardTitle ? (
          <>
            In the card{' '}
            <b>
              <bdi>{cardTitle}</bdi>
            </b>
          </>
        ) : (
          'In a card that was deleted for good'
        )}
      </Text>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
        <Side label="Before">
          <Wording text={before} other={after ?? before} as="del" />
        </Side>
        <Side label="Now">
          {after === null ? (
            <Text size="sm" fs="italic">
              {cardDeleted ? 'The card was deleted.' : 'This sentence was removed.'}
            </Text>
          ) : (
            <Wording text={after} other={before} as="ins" />
          )}
        </Side>
      </SimpleGrid>
    </Stack>
  );
}
