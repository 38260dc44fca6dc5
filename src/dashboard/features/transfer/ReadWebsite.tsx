import type { ReactNode } from 'react';

interface Props {
  /** `panel` is for the empty Knowledge Base screen. */
  variant: 'panel' | 'button';
  onGenerate(): void;
}

export function ReadWebsite(_props: Props): ReactNode {
  return null;
}
