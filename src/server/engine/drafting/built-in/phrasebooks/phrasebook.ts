/** Patterns here are tested against folded text: lower case, with no accents. */

export interface HeadingRule {
  heading: RegExp;
  question: string;
  /** What the section must say for `question` to be one that it answers. */
  needs?: RegExp;
  /** Headings above, or a card title, under which this one means something else. */
  notUnder?: RegExp;
}

export interface SentenceRule {
  /** Neighbouring sentences on one topic stay together in an answer. */
  topic: string;
  cue: RegExp;
  question: string;
}

/** What the built-in writer knows of one language. In each list the first rule that fits wins. */
export interface Phrasebook {
  /** ISO 639-3. */
  language: string;
  headings: HeadingRule[];
  sentences: SentenceRule[];
  /** Questions that a document asks its reader, not ones that a reader would ask. */
  rhetorical: RegExp;
  /** Questions that make sense only under their heading. */
  needsSubject: RegExp;
  /** Sentences that lean on the one before, and so can't open an answer. */
  leansBack: RegExp;
  /** Sentences that point to another place in the document. */
  pointsAway: RegExp;
  /** Headings that name no subject. */
  vagueHeading: RegExp;
  /** Follows a subject that has a price. */
  priceQuestion: string;
  /** The last resort, for a short card on a topic that no rule knows. */
  aboutQuestion(subject: string, text: string): string;
  /** Questions made by grammar, not looked up. */
  rewordHeading?(heading: string, context: HeadingContext): string | undefined;
  rewordSentence?(sentence: string): string | undefined;
  /** Puts a restriction that a sentence or its headings make into a general question. */
  narrow?(question: string, sentence: string, headings: string[]): string;
  /** Looser than `sentences`: the common question that a folded sentence seems to answer. */
  recognise?(sentence: string): Pick<SentenceRule, 'topic' | 'question'> | undefined;
}

export interface HeadingContext {
  /** The card's title, then the headings above this one. */
  above: string[];
  text: string;
}

/** `names` must match the whole heading, so that "Payment" does not claim "Payment card security". */
export function heading(names: RegExp, question: string, needs?: RegExp): HeadingRule {
  return { heading: new RegExp(`^(?:${names.source})$`), question, needs };
}

export function sentence(topic: string, cue: RegExp, question: string): SentenceRule {
  return { topic, cue, question };
}
