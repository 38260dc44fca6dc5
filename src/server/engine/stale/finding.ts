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
  /** Set while it is open whether the two are about the same subject. */
  doubt?: Subjects;
}
