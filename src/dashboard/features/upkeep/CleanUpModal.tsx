import type { ReactNode } from 'react';

interface Props {
  onClose(): void;
}

export function CleanUpModal(_props: Props): ReactNode {
  return null;
}
