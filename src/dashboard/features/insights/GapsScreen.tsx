import type { ReactNode } from 'react';

export function GapsScreen(): ReactNode {
  return null;
}
