import type { Statement } from '../facts/statements.ts';
import type { Subjects } from './subject.ts';

/** One thing that an FAQ says and a card no longer does. It is stored, so it is plain data. */
export interface Finding {
  cardId: string;
  /** The fact in doubt as the FAQ writes it, or else the sentence. */
  text: string;
  /** The FAQ's sentence. */
  said: string;
  /** The card's sentence that backed it. */
  before: Statement;
  /** What that sentence is now. Null if it, or the whole card, is gone. */
  after: Statement | null;
  /** The fact's place among those of `before`, and among those of the FAQ's sentence. */
  fact?: { stated: number; said: number };
  /** The FAQ's quote from the card, in case the source has to be given back. */
  quote?: string;
  /** Set where the FAQ may be speaking of something else. The owner is shown it, but it is not flagged. */
  lookalike?: Lookalike;
}

export interface Lookalike {
  /** How close the two are in meaning, where a model has said. */
  closeness?: number;
  /** Set once the owner has said that the answer is still right. */
  dismissed?: boolean;
  /** Set until the models have been asked, if their word could make the finding sure. */
  open?: Subjects;
}

export function isSure({ lookalike }: Finding): boolean {
  return !lookalike;
}

export function isListed({ lookalike }: Finding): boolean {
  return lookalike !== undefined && !lookalike.dismissed;
}
