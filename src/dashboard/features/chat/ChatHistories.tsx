import type { ReactNode } from 'react';

/** The Analytics screen's list of conversations. */
export function ChatHistories(): ReactNode {
  return null;
}
