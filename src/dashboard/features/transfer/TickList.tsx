import { Box, Button, Checkbox, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { formatCount } from '../../../contract/limits.ts';

const ROWS_AT_ONCE = 200;

interface Props<Item> {
  label: string;
  items: Item[];
  ticked: ReadonlySet<Item>;
  onChange(ticked: Set<Item>): void;
  describe(item: Item): { title: ReactNode; detail: ReactNode };
}

export function TickList<Item>({ label, items, ticked, onChange, describe }: Props<Item>): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const all = ticked.size === items.length;

  function toggle(item: Item): void {
    const next = new Set(ticked);
    if (!next.delete(item)) next.add(item);
    onChange(next);
  }

  return (
    <Stack role="group" aria-label={label} gap="sm">
      <Box pb="sm" style={{ borderBottom: '1px solid var(--line)' }}>
        <Checkbox
          label={`Select all (${formatCount(ticked.size)} of ${formatCount(items.length)})`}
          checked={all}
          indeterminate={!all && ticked.size > 0}
          onChange={() => onChange(new Set(all ? [] : items))}
        />
      </Box>
      {items.slice(0, shown).map((item, index) => {
        const { title, detail } = describe(item);
        return (
          <Checkbox
            key={index}
            label={<bdi>{title}</bdi>}
            description={detail}
            styles={{
              label: { fontWeight: 550 },
              labelWrapper: { minWidth: 0, overflowWrap: 'anywhere' },
              description: { marginTop: 2, lineHeight: 1.4 },
            }}
            checked={ticked.has(item)}
            onChange={() => toggle(item)}
          />
        );
      })}
      {items.length > shown && (
        <Button variant="subtle" onClick={() => setShown(shown + ROWS_AT_ONCE)}>
          Show more
        </Button>
      )}
    </Stack>
  );
}
