import type { Reading } from '../models/models.ts';
import type { Reranking } from '../models/reranker.ts';
import type { Part } from '../ranking/parts.ts';
import type { Ranked } from '../ranking/rank.ts';
import { detectLanguage, mayBeEnglish } from '../text/detect-language.ts';
import { overlap, termSet } from '../text/term-sets.ts';
import { capitalise } from '../text/wording.ts';
import { bestPart, closestWordings, toShown } from './focus.ts';
import type { Question } from './question.ts';
import { clamp, plainSignals, type Signals } from './signals.ts';

/** The models that look closely at a few candidates. */
export interface Judges {
  rerank(question: string, text: string): Promise<Reranking>;
  /** Undefined while they load. */
  english?: {
    /** On a scale where 1 is usual for two wordings of one question. */
    closeness(question: string, text: string): Promise<number>;
    read(question: string, text: string): Promise<Reading>;
  };
}

/** Which models the signals come from. Each set has weights of its own. */
export type ModelSet = 'words' | 'embedder' | 'reranker' | 'english';

/** A candidate with all that has been found out about it. */
export interface Examined {
  candidate: Ranked;
  part: Part;
  models: ModelSet;
  signals: Signals;
  /** The reranker's view of the question's words, once it has seen the text. */
  impression?: Float32Array;
}

interface Contender extends Examined {
  shown: string;
  /** The candidate's score, as the models so far have corrected it. It decides who gets a look from the next. */
  standing: number;
}

/** How many go on to each step, and how far behind the first they may be. */
const STEPS = {
  plain: { most: 10, behind: 0.9 },
  rerank: { most: 4, behind: 0.35 },
  read: { most: 2, behind: 0.2 },
};
const WORDINGS_COMPARED = 4;
/** The share of their words that an FAQ and the passage that it was written from have in common. */
const SAME_TEXT = 0.8;

function leaders<T extends { standing: number }>(all: T[], { most, behind }: typeof STEPS.plain): T[] {
  const sorted = all.toSorted((a, b) => b.standing - a.standing);
  return sorted.slice(0, most).filter(({ standing }) => standing > (sorted[0] as T).standing - behind);
}

function leadOf<T>(own: T, all: T[], value: (one: T) => number, lowest: number): number {
  return value(own) - Math.max(lowest, ...all.filter((other) => other !== own).map(value));
}

/** An FAQ's words are approved by the owner, so it stands for the passage that says the same. */
function withoutCopies(ranked: Ranked[]): Ranked[] {
  if (ranked.every(({ entry }) => entry.source.kind === 'faq')) return ranked;
  const termsIn = ({ entry }: Ranked): Set<string> => termSet(entry.parts[0]?.text ?? '');
  const answers = ranked
    .filter(({ entry: { source } }) => source.kind === 'faq' && !source.stale)
    .map(termsIn);
  return ranked.filter((one) => {
    const terms = one.entry.source.kind === 'card' && termsIn(one);
    return !terms || !answers.some((answer) => overlap(answer, terms) >= SAME_TEXT);
  });
}

/** The best of what search found, with the signals that need no further model. */
export function examine(question: Question, ranked: Ranked[]): Examined[] {
  const { most, behind } = STEPS.plain;
  const distinct = withoutCopies(ranked.slice(0, 2 * most));
  const floor = Math.max(...distinct.map(({ score }) => score)) - behind;
  return distinct
    .slice(0, most)
    .filter(({ exact, score }) => exact || score > floor)
    .flatMap((candidate) => {
      const part = bestPart(question, candidate);
      const models = candidate.meaning ? 'embedder' : 'words';
      return part
        ? { candidate, part, models, signals: plainSignals(question, candidate, distinct, part.text) }
        : [];
    });
}

/** The English embedder knows far more of how customers put things than the multilingual one. */
async function compare(
  question: Question,
  all: Contender[],
  { closeness }: NonNullable<Judges['english']>,
): Promise<void> {
  for (const one of all) {
    const { candidate, part, signals } = one;
    const asks: number[] = [];
    for (const wording of closestWordings(candidate).slice(0, WORDINGS_COMPARED))
      asks.push(await closeness(question.text, wording));
    signals.englishAsked = Math.max(...asks);
    signals.englishTypical = asks.reduce((a, b) => a + b) / asks.length;
    signals.englishSaid = await closeness(question.text, toShown(candidate, part));
    one.standing = (candidate.score + 0.5 * signals.englishAsked + 1.3 * signals.englishSaid) / 2;
  }
  for (const one of all) {
    for (const name of ['englishAsked', 'englishTypical', 'englishSaid'])
      one.signals[`${name}Lead`] = clamp(
        leadOf(one, all, ({ signals }) => signals[name] ?? 0, 0.2),
        0.5,
      );
    one.signals.standingLead = clamp(
      leadOf(one, all, ({ standing }) => standing, 0.3),
      0.6,
    );
  }
}

async function rerank(question: Question, all: Contender[], judges: Judges): Promise<void> {
  for (const one of all) {
    const { score, impression } = await judges.rerank(question.text, one.shown);
    Object.assign(one, { impression, standing: one.standing + 0.04 * score });
    Object.assign(one.signals, { reranked: score / 5, rerankedAbove: Math.tanh(score / 2) });
  }
  for (const one of all)
    one.signals.rerankedLead = clamp(
      leadOf(one, all, ({ signals }) => signals.reranked ?? 0, -1.2),
      1,
    );
}

async function read(
  { text }: Question,
  all: Contender[],
  english: NonNullable<Judges['english']>,
): Promise<void> {
  // The reader has only ever seen questions written like this.
  const written = capitalise(text.trim()).replace(/[\s?.!]{0,20}$/, '?');
  for (const { shown, signals } of all) {
    const { margin } = await english.read(written, shown);
    Object.assign(signals, { wasRead: 1, read: margin / 10, readAbove: Math.tanh(margin / 4) });
  }
}

/** Puts the likeliest candidates before the models. Gives those that were reranked, then the others in order. */
export async function examineClosely(
  question: Question,
  examined: Examined[],
  judges: Judges,
): Promise<{ close: Examined[]; others: Examined[] }> {
  const all = examined.map(
    (one): Contender => ({
      ...one,
      signals: { ...one.signals },
      shown: toShown(one.candidate, one.part, question),
      standing: one.candidate.score,
    }),
  );
  const isEnglish =
    mayBeEnglish(question.text) && detectLanguage(all.map(({ shown }) => shown).join('\n')) === 'en';
  const english = isEnglish ? judges.english : undefined;

  if (english) await compare(question, all, english);
  const close = leaders(all, STEPS.rerank);
  await rerank(question, close, judges);
  if (english) await read(question, leaders(close, STEPS.read), english);
  return {
    close: close.map((one) => ({ ...one, models: english ? 'english' : 'reranker' })),
    others: all.filter((one) => !close.includes(one)).sort((a, b) => b.standing - a.standing),
  };
}
