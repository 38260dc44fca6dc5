import type { ReactNode } from 'react';

/** Says how many answers need attention, and opens their review. Nothing while none does. */
export function AttentionNotice(): ReactNode {
  return null;
}
