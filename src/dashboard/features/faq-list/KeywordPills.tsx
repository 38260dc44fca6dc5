import { Button, Group } from '@mantine/core';
import { type ReactNode, useMemo, useState } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { countKeywords } from '../../../contract/keywords.ts';

const PILLS_AT_FIRST = 12;

function Pill({
  active,
  onClick,
  children,
}: {
  active: boolean;
  onClick(): void;
  children: ReactNode;
}): ReactNode {
  return (
    <Button
      variant={active ? 'filled' : 'default'}
      size="xs"
      radius="xl"
      fw={500}
      maw="100%"
      aria-pressed={active}
      onClick={onClick}
    >
      {children}
    </Button>
  );
}

interface Props {
  faqs: Faq[];
  chosen: string | undefined;
  /** Where the room is needed for the first FAQ. */
  notOnPhone: boolean;
  onChoose(keyword: string | undefined): void;
}

export function KeywordPills({ faqs, chosen, notOnPhone, onChoose }: Props): ReactNode {
  const keywords = useMemo(() => countKeywords(faqs), [faqs]);
  const [limit, setLimit] = useState(PILLS_AT_FIRST);
  if (keywords.length === 0) return null;
  return (
    <Group gap={6} role="group" aria-label="Filter by keyword" visibleFrom={notOnPhone ? 'xs' : undefined}>
      <Pill active={!chosen} onClick={() => onChoose(undefined)}>
        Show All
      </Pill>
      {keywords.slice(0, limit).map(({ keyword, count }) => (
        <Pill
          key={keyword}
          active={keyword === chosen}
          onClick={() => onChoose(keyword === chosen ? undefined : keyword)}
        >
          <bdi>{keyword}</bdi>&ensp;{count}
        </Pill>
      ))}
      {keywords.length > limit && (
        <Button variant="subtle" size="xs" radius="xl" onClick={() => setLimit(limit * 10)}>
          {keywords.length - limit} more
        </Button>
      )}
    </Group>
  );
}
