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

function Sentence({ before, after }: StaleReason): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
      <Side label="Before">
        <Wording text={before} other={after ?? before} as="del" />
      </Side>
      <Side label="Now">
        {after === null ? (
          <Text size="sm" fs="italic">
            This sentence was removed.
          </Text>
        ) : (
          <Wording text={after} other={before} as="ins" />
        )}
      </Side>
    </SimpleGrid>
  );
}

/** What changed in each card: its sentences as they were and as they are, side by side. */
export function Wordings({ reasons }: { reasons: StaleReason[] }): ReactNode {
  const cards = new Map(reasons.map((reason) => [reason.cardId, reason]));
  const sentences = [...new Map(reasons.map((reason) => [reason.cardId + reason.before, reason])).values()];
  return [...cards].map(([cardId, { cardTitle, cardDeleted }]) => {
    const title = (
      <b>
        <bdi>{cardTitle}</bdi>
      </b>
    );
    if (!cardTitle || cardDeleted)
      return (
        <Text key={cardId} size="sm">
          {cardTitle ? <>The card {title} was deleted.</> : 'Its card was deleted for good.'}
        </Text>
      );
    return (
      <Stack key={cardId} gap={6}>
        <Text size="sm" c="dimmed">
          In the card {title}
        </Text>
        {sentences
          .filter((reason) => reason.cardId === cardId)
          .map((reason) => (
            <Sentence key={reason.before} {...reason} />
          ))}
      </Stack>
    );
  });
}
