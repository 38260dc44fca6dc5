export type FactKind = 'quantity' | 'number' | 'date' | 'weekday' | 'time' | 'phone' | 'email' | 'link';

/** What a fact means, whatever its spelling. Each string is a canonical form such as `30 day` or `17:00`. */
export interface Meaning {
  kind: FactKind;
  /** One entry for each thing stated, so two for a range. An ambiguous one, like 03/04/2026, lists its readings. */
  claims: string[][];
  /** Weaker statements that follow from it: a full date also gives its day and month. */
  implies?: string[];
  /** May be left unsaid, but must agree where both sides say them. */
  details?: Details;
  /** Wording that backs a fact but is too ordinary to be doubted itself: "a day", "two ways", "first". */
  passing?: boolean;
}

export interface Details {
  currency?: string;
  period?: string;
  zone?: string;
  country?: string;
  /** The stem of what a plain number counts. */
  noun?: string;
}

export interface Span {
  start: number;
  end: number;
}

export interface Found extends Meaning, Span {}

export interface Fact extends Found {
  /** As it is written. */
  text: string;
  /** Set where the fact is the address of a link and not its words. */
  href?: string;
}

/** Finds one family of facts in folded text. `written` is the same text before folding. */
export type Reader = (folded: string, written: string) => Found[];
