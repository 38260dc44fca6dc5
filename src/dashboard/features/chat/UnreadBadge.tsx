import { Badge, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatCount } from '../../../contract/limits.ts';
import { useInboxCounts } from './queries.ts';

/** The number of unread messages, for the menu. */
export function UnreadBadge(): ReactNode {
  const unread = useInboxCounts().data?.unread;
  if (!unread) return null;
  return (
    <Badge component="span" variant="filled" radius="xl" px={7}>
      {formatCount(unread)}
      <VisuallyHidden> unread</VisuallyHidden>
    </Badge>
  );
}
