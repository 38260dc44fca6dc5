export type Trade = 'shop' | 'software' | 'appointments' | 'food' | 'lodging' | 'call-outs';

/** A question that customers put to many businesses. Patterns are tested against folded text. */
export interface CommonQuestion {
  question: string;
  /** Neighbouring sentences on one topic stay together in an answer. */
  topic: string;
  /** A sentence that matches both `about` and `tells` answers the question. */
  about: RegExp;
  tells: RegExp;
  /** A typical answer, which the patterns must recognise. */
  example: string;
  /** The businesses to which it is suggested where no card answers it. */
  suggestTo?: Trade[];
}

/** Whole words only, except where a pattern ends in `\w*`. */
export function words(...patterns: RegExp[]): RegExp {
  return new RegExp(`(?<![a-z])(?:${patterns.map((pattern) => pattern.source).join('|')})(?![a-z])`);
}

export const CLOCK =
  /\d ?(?:am|pm|a\.m|p\.m)\b|\b\d{1,2}:\d\d\b|\b(?:noon|midnight)\b|24\/7|around the clock/;
export const MONEY = /[$€£₹]\s?\d|\d\s?(?:euros?|dollars?|pounds|usd|eur|gbp)\b/;
export const ADDRESS = /\S@\S+\.[a-z]|(?:\d[ ().-]{0,2}){9}/;
export const FREE = words(/free|no (?:extra )?(?:charge|cost)|waived?|complimentary|on us/);
export const ALLOWED = words(
  /welcome|allowed|permitted|may (?:join|come|stay)|can (?:join|come|stay|bring)|friendly|are fine/,
);

export function either(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map((pattern) => pattern.source).join('|'));
}
