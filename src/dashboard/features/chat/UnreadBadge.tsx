import type { ReactNode } from 'react';

/** The number of unread messages, for the menu. */
export function UnreadBadge(): ReactNode {
  return null;
}
