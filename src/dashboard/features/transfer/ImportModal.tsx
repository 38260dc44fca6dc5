import type { ReactNode } from 'react';

interface Props {
  onClose(): void;
}

export function ImportModal(_props: Props): ReactNode {
  return null;
}
