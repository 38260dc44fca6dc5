import type { ReactNode } from 'react';

interface Props {
  onClose(): void;
}

/** The answers that a changed card has made wrong, each with its proposed fix. */
export function StaleModal(_props: Props): ReactNode {
  return null;
}
