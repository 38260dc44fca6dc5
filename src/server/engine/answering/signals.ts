import { HELD } from '../ranking/holds.ts';
import type { Ranked } from '../ranking/rank.ts';
import { wordScore } from '../ranking/rank.ts';
import { termsOf } from '../ranking/word-index.ts';
import { isStopWord } from '../text/words.ts';
import type { Question } from './question.ts';

/** What speaks for or against a candidate, each a number of about -1 to 1. `weights.json` says how much. */
export type Signals = Record<string, number>;

/** Stands in for the runner-up on a site that has too few entries to offer one. */
const LOWEST_RIVAL = 0.4;

/** An FAQ and the card that it was written from are no rivals. */
function rivalsOf(candidate: Ranked, all: Ranked[]): Ranked[] {
  return all.filter(
    (other) => other !== candidate && other.entry.source.kind === candidate.entry.source.kind,
  );
}

export function clamp(value: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, value));
}

/**
 * Such as "desktop app" where a text only ever says "mobile app": of two words that name one thing it has one, and
 * each time with another word in the place of the second.
 */
function namesOtherKind({ terms }: Question, { entry, has }: Ranked, text: string): boolean {
  const clauses = [...entry.phrasings.slice(0, 1), ...text.split(/[,.;:()\n]/).map(termsOf)];
  const tells = (term = ''): boolean => term !== '' && !isStopWord(term);
  return terms.some((term, at) =>
    [-1, 1].some((side) => {
      const beside = terms[at + side] ?? '';
      if (!tells(term) || !tells(beside) || has(beside)) return false;
      const neighbours = clauses.flatMap((own) =>
        own.flatMap((word, place) => (word === term ? [own[place + side]] : [])),
      );
      return (
        neighbours.length > 0 && neighbours.every((word) => tells(word) && !terms.includes(word as string))
      );
    }),
  );
}

/** From 0 to 1: how nearly the question is one of the wordings with a word or two replaced, as Mexico for Canada. */
function swapOf({ terms }: Question, { entry }: Ranked, added: string[]): number {
  const isFew = ({ length }: string[]): boolean => length > 0 && length <= 2;
  const swaps = entry.phrasings.map((phrasing) => {
    const dropped = phrasing.filter((term) => !isStopWord(term) && !terms.includes(term));
    const shared = terms.filter((term) => phrasing.includes(term)).length;
    return isFew(added) && isFew(dropped) ? shared / Math.max(terms.length, phrasing.length) : 0;
  });
  return Math.max(...swaps);
}

/** A small word that ends a question belongs to the word before it: "check in" is not "check out". */
function lackingParticle({ terms }: Question, { entry }: Ranked): string[] {
  const [verb = '', particle = ''] = terms.slice(-2);
  const followers = entry.phrasings.flatMap((own) => own.filter((_, at) => own[at - 1] === verb));
  const isOther =
    followers.length > 0 && followers.every((term) => !terms.includes(term) && term.length <= 3);
  return isStopWord(particle) && !isStopWord(verb) && isOther ? [particle] : [];
}

/** Whether the thing asked about is the thing that the text names. */
function subjectSignals(question: Question, candidate: Ranked, all: Ranked[], text: string): Signals {
  const particle = lackingParticle(question, candidate);
  const [telling, names] = [
    [...question.telling, ...particle],
    [...question.names, ...particle],
  ];
  const lacking = [...question.telling.filter((term) => !candidate.has(term)), ...particle];
  const unknown = lacking.filter((term) => !all.some(({ has }) => has(term)));
  return {
    lacksNone: Number(lacking.length === 0 && telling.length > 0),
    lacks: Math.min(3, lacking.length) / 3,
    lacksUnknown: Math.min(2, unknown.length) / 2,
    lacksKnown: Math.min(2, lacking.length - unknown.length) / 2,
    lacksLast: Number(lacking.includes(telling.at(-1) ?? '')),
    lacksName: Number(names.some((term) => lacking.includes(term))),
    partly: Number(lacking.length > 0 && lacking.length < telling.length),
    swap: swapOf(question, candidate, lacking),
    otherKind: Number(particle.length > 0 || namesOtherKind(question, candidate, text)),
  };
}

function meaningSignals({ wants }: Question, { meaning, entry }: Ranked, rivals: Ranked[]): Signals {
  if (!meaning) return {};
  const { typical, said, asks, background } = meaning;
  const closest = Math.max(...asks);
  const best = (of: (rival: NonNullable<Ranked['meaning']>) => number): number =>
    Math.max(0.2, ...rivals.map((rival) => (rival.meaning ? of(rival.meaning) : 0)));
  const wanted = (held: boolean): number =>
    Math.max(0, ...HELD.filter((kind) => entry.holds.includes(kind) === held).map((kind) => wants[kind]));
  return {
    typical,
    said,
    closest,
    background,
    saidLead: clamp(said - best((rival) => rival.said), 0.5),
    closestLead: clamp(closest - best((rival) => Math.max(...rival.asks)), 0.5),
    holdsWanted: wanted(true),
    lacksWanted: wanted(false),
  };
}

function between(low: number, high: number, value: number): number {
  return Math.max(0, Math.min(1, (value - low) / (high - low)));
}

/** Signals that change what the others are worth. A missing word says little where the owner has shown many wordings. */
export const SITUATIONS = ['isCard', 'hasAlternates', 'hasManyAlternates', 'onLargeSite'] as const;

function situationsOf({ entry, among }: Ranked): Record<(typeof SITUATIONS)[number], number> {
  return {
    isCard: Number(entry.source.kind === 'card'),
    hasAlternates: between(1, 5, entry.wordings.length),
    hasManyAlternates: between(5, 10, entry.wordings.length),
    onLargeSite: between(Math.log(30), Math.log(220), Math.log(among)),
  };
}

/** The signals that cost no more than search does. `text` is the part of the candidate that is in question. */
export function plainSignals(question: Question, candidate: Ranked, all: Ranked[], text: string): Signals {
  const { entry, relevance, inHeading, anywhere, phrased, score, among } = candidate;
  const rivals = rivalsOf(candidate, all);
  return {
    ...situationsOf(candidate),
    relevance,
    inHeading,
    anywhere,
    phrased,
    score: score / 2,
    lead: clamp(score - Math.max(LOWEST_RIVAL, rivals[0]?.score ?? 0), 0.8),
    wordLead: wordScore(candidate) - Math.max(0, ...rivals.map(wordScore)),
    wordings: Math.log(entry.wordings.length) / 3,
    questionLength: Math.log(1 + question.telling.length) / 2,
    textLength: Math.log(1 + text.length / 100) / 2,
    among: Math.log(Math.min(300, Math.max(20, among))) / 5,
    ...subjectSignals(question, candidate, all, text),
    ...meaningSignals(question, candidate, rivals),
  };
}
