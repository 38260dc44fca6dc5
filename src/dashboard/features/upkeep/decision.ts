import type { Faq } from '../../../contract/faqs.ts';
import type { Undo } from './settle.ts';

export interface Decision {
  /** What it has done, for the line that offers to undo it. */
  done: string;
  carryOut(): Promise<Undo>;
}

/** What every item of the review is given. */
export interface Deciding {
  busy: boolean;
  onDecide(decision: Decision): void;
  onEdit(faq: Faq): void;
}

/** Makes the handlers of the buttons that decide on one FAQ. */
export function decideOn(
  { question }: Faq,
  onDecide: Deciding['onDecide'],
): (done: string, carryOut: Decision['carryOut']) => () => void {
  return (done, carryOut) => () => onDecide({ done: `${done} “${question}”`, carryOut });
}
