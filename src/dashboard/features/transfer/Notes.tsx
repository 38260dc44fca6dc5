import { Alert, List, Spoiler } from '@mantine/core';
import type { ReactNode } from 'react';

/** What was left out, and why. */
export function Notes({ title, notes }: { title?: string; notes: string[] }): ReactNode {
  if (notes.length === 0) return null;
  return (
    <Alert color="yellow" title={title}>
      <Spoiler
        maxHeight={130}
        showLabel="Show all"
        hideLabel="Show fewer"
        styles={{ control: { fontSize: 'inherit', color: 'inherit', fontWeight: 600 } }}
      >
        <List size="sm" spacing={4} listStyleType="none" p={0} style={{ overflowWrap: 'anywhere' }}>
          {[...new Set(notes)].map((note) => (
            <List.Item key={note}>{note}</List.Item>
          ))}
        </List>
      </Spoiler>
    </Alert>
  );
}
