import type { ReactNode } from 'react';

export function JoinScreen(): ReactNode {
  return null;
}
