import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

export const PAGE_SIZE = 10;

/** Asks for one more than is shown, which tells whether another page follows. */
export function pageQuery(page: number): string {
  return `limit=${PAGE_SIZE + 1}&offset=${page * PAGE_SIZE}`;
}

interface Props {
  /** Counted from 0. */
  page: number;
  /** How many came for `pageQuery`. */
  received: number;
  onChange(page: number): void;
}

export function Pager({ page, received, onChange }: Props): ReactNode {
  const more = received > PAGE_SIZE;
  if (page === 0 && !more) return null;
  return (
    <Group justify="space-between" mt="sm">
      <Button variant="default" size="xs" disabled={page === 0} onClick={() => onChange(page - 1)}>
        Newer
      </Button>
      <Text size="sm" c="dimmed">
        Page {page + 1}
      </Text>
      <Button variant="default" size="xs" disabled={!more} onClick={() => onChange(page + 1)}>
        Older
      </Button>
    </Group>
  );
}
