import { DETAILS } from '../../languages/details.ts';
import type { Language } from '../../languages/language.ts';
import type { ValueKind } from '../../text/values/kinds.ts';
import type { TopicId } from '../questions/topics.ts';

/** Below 150, with room for a label. */
export const MOST_WORDS = 140;

export function countWords(text: string): number {
  return text.split(/\s+/).filter(Boolean).length;
}

export function isDetailsTitle(title: string): boolean {
  return Object.values(DETAILS).some(({ labels }) => labels.title === title);
}

/** A thing that a heading, a label or a sentence names. */
export interface Subject {
  /** As it would stand alone: "Puppy classes". */
  name: string;
  /** As it would stand inside a question: "the Elite package". */
  phrase: string;
  /** Set where it is one of a kind that can be counted, so that a bare phrase needs an article: "sauna". */
  isCounted?: true;
}

/** The smallest run of a card that can be read alone: a paragraph, a list with its lead-in, a table. */
export interface Thought {
  html: string;
  text: string;
  /** Its start, as the card has it. */
  quote: string;
  shape: 'prose' | 'list' | 'steps' | 'table';
  values: ValueKind[];
  /** How much it states, against how much it only praises. */
  substance: number;
  /** What its label or its first sentence is about. */
  subject?: Subject;
  /** The topic that its label names. */
  topic?: TopicId;
  /** The question that its first sentence answers, by grammar alone. */
  turned?: string;
  /** For a statement: itself with the sentences that go on about the same thing. */
  whole?: Thought;
  /** It goes on from the thought before, in the same paragraph. */
  isContinued?: boolean;
  /** It opens by telling the reader to do something. */
  isCommand?: boolean;
  /** Its sentences are about different things. */
  isMixed?: boolean;
  /** It is prose from under a heading that names nothing. */
  isStray?: boolean;
  /** For a piece of a long price list: its first and last entry. */
  range?: string;
}

/** A stretch of a card, with what its structure says about the question that it answers. */
export interface Part {
  language: Language | undefined;
  heading: string;
  thoughts: Thought[];
  /** A question that the card asks itself, or that its heading all but asks. */
  held?: string;
  /** The topic that its heading names. */
  topic?: TopicId;
  /** Set where the topic follows from the kind of value, and so needs no check. */
  typed?: true;
  subject?: Subject;
  /** The branch, product or service that the part belongs to. */
  owner?: Subject;
  /** Set where the question would mislead without its owner's name. */
  needsOwner?: true;
  /** Set where its parent lists what the business offers. */
  isOffered?: boolean;
  /** Set where it stands in terms, a policy or house rules. */
  isRule?: boolean;
  /** Set where it was mostly advertising, even if some sentences are left. */
  isTalkative?: boolean;
  isWholeCard?: boolean;
  /** What the card as a whole is about. */
  cardSubject?: Subject;
}

export interface Outline {
  parts: Part[];
  /** The card's sentences, each with those that lean on it, part by part. */
  statements: Part[];
}
