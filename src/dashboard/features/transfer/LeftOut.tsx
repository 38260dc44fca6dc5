import { Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** What a file or page holds and its card does not. */
export function LeftOut({ notes = [] }: { notes?: string[] }): ReactNode {
  return notes.map((note) => (
    <Text
      key={note}
      size="xs"
      c="var(--mantine-color-yellow-light-color)"
      style={{ overflowWrap: 'anywhere' }}
    >
      {note}
    </Text>
  ));
}
