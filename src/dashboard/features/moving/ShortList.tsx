import { Box, Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { formatCount } from '../../../contract/limits.ts';
import classes from './moving.module.css';

const [FIRST, MORE] = [10, 100];

interface Props<Item> {
  label: string;
  items: Item[];
  /** Gives an `li`. */
  children(item: Item, index: number): ReactNode;
}

/** The first few of what may be thousands. */
export function ShortList<Item>({ label, items, children }: Props<Item>): ReactNode {
  const [shown, setShown] = useState(FIRST);
  return (
    <Box>
      <ul aria-label={label} className={classes.list}>
        {items.slice(0, shown).map(children)}
      </ul>
      {items.length > shown && (
        <Button variant="default" size="xs" mt="sm" onClick={() => setShown(shown + MORE)}>
          Show {formatCount(Math.min(MORE, items.length - shown))} more
        </Button>
      )}
    </Box>
  );
}
