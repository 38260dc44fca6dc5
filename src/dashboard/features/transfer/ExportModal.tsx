import type { ReactNode } from 'react';

interface Props {
  onClose(): void;
}

export function ExportModal(_props: Props): ReactNode {
  return null;
}
