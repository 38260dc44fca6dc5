import type { ReactNode } from 'react';

interface Props {
  onClose(): void;
}

export function KeywordsModal(_props: Props): ReactNode {
  return null;
}
