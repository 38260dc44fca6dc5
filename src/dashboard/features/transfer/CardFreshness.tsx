import type { ReactNode } from 'react';
import type { CardOverview } from '../../../contract/cards.ts';

interface Props {
  card: CardOverview;
}

/** On a card with a web address: when it was read, and reading it again. */
export function CardFreshness(_props: Props): ReactNode {
  return null;
}
