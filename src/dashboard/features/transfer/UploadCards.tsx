import type { ReactNode } from 'react';

interface Props {
  variant: 'panel' | 'button';
}

export function UploadCards(_props: Props): ReactNode {
  return null;
}
