import type { Source } from '../ranking/entry.ts';
import type { Part } from '../ranking/parts.ts';
import type { Ranked } from '../ranking/rank.ts';
import { type Examined, examine, examineClosely, type Judges } from './examine.ts';
import { toExcerpt } from './excerpt.ts';
import type { Question } from './question.ts';
import { chanceOf, WEIGHTS } from './weigh.ts';

export type Verdict = 'sure' | 'unsure' | 'none';

export interface Judged {
  source: Source;
  part: Part;
  /** What to reply with, as HTML. */
  excerpt: string;
  /** Close enough to be suggested. */
  related: boolean;
}

export interface Judgement {
  /** Whether the first match answers the question. */
  verdict: Verdict;
  matches: Judged[];
}

/** Runs `work` when it is the caller's turn at the models. Undefined, at once, where too many are waiting. */
export type WithJudges = <T>(work: (judges: Judges) => Promise<T>) => Promise<T> | undefined;

interface Weighed extends Examined {
  chance: number;
}

const MAX_MATCHES = 8;
/** From this chance by the plain signals on, the models hardly ever disagree. */
const CLEAR = 0.93;
/** What a question that had no turn at the models needs on top. */
const STRICTER = 0.2;
/** From this on the best match is worth suggesting, by whether search would list it. */
const WORTH_SUGGESTING = { listed: 0.02, unlisted: 0.12 };
/** Once the best is, others need less. */
const WORTH_ADDING = 0.01;
/** An FAQ's words are approved by the owner, so a passage must be this many times as likely to go before it. */
const FAQ_HEAD_START = 1.1;

function weigh(examined: Examined[]): Weighed[] {
  return examined.map((one) => ({ ...one, chance: chanceOf(one, WEIGHTS[one.models]) }));
}

function isStale({ candidate: { entry } }: Examined): boolean {
  return entry.source.kind === 'faq' && entry.source.stale;
}

/** Only the reranker tells another word for a thing from another thing. */
function isGuess({ models, signals }: Examined): boolean {
  if (models !== 'words' && models !== 'embedder') return false;
  // No owner has approved a passage, so by words alone it must have them all.
  if (signals.isCard) return models === 'words' && !signals.lacksNone;
  // The FAQ's one wording with its subject replaced, as lunch for breakfast.
  return Boolean(signals.swap && signals.lacksLast && !signals.hasAlternates);
}

function isSure(one: Weighed, extra = 0): boolean {
  return !isStale(one) && !isGuess(one) && one.chance >= WEIGHTS[one.models].sure + extra;
}

/** What is sure comes first. So a stale FAQ holds no card back: the card is what changed. */
function byChance(weighed: Weighed[]): Weighed[] {
  const merit = (one: Weighed): number =>
    Number(isSure(one)) + one.chance * (one.signals.isCard ? 1 : FAQ_HEAD_START);
  return weighed.toSorted((a, b) => merit(b) - merit(a));
}

function conclude(question: Question, ordered: Weighed[], answers: boolean): Judgement {
  const [best] = ordered;
  const isRelated =
    answers ||
    (best !== undefined && best.chance >= WORTH_SUGGESTING[best.candidate.related ? 'listed' : 'unlisted']);
  return {
    verdict: answers ? 'sure' : isRelated ? 'unsure' : 'none',
    matches: ordered.slice(0, MAX_MATCHES).map(({ candidate: { entry }, part, chance }, at) => ({
      source: entry.source,
      part,
      excerpt: toExcerpt(question, part),
      related: isRelated && (at === 0 || chance >= WORTH_ADDING),
    })),
  };
}

function decide(question: Question, ordered: Weighed[], extra = 0): Judgement {
  return conclude(question, ordered, ordered[0] !== undefined && isSure(ordered[0], extra));
}

/** The one verdict on whether, and where, a site answers a question. `withJudges` is undefined without a reranker. */
export async function judge(
  question: Question,
  ranked: Ranked[],
  withJudges?: WithJudges,
): Promise<Judgement> {
  const examined = examine(question, ranked);
  const plain = byChance(weigh(examined));

  // The owner has said that this very wording asks for this answer. Between two such, the visitor chooses.
  const exact = plain
    .filter((one) => one.candidate.exact && !isStale(one))
    .map((one) => ({ ...one, chance: 1 }));
  if (exact.length > 0) {
    const others = plain.filter((one) => !one.candidate.exact || isStale(one));
    return conclude(question, [...exact, ...others], exact.length === 1);
  }

  const [best] = plain;
  if (!withJudges || !best || best.models === 'words') return decide(question, plain);
  if (best.chance >= CLEAR && !isGuess(best)) return decide(question, plain);
  const closely = await withJudges((judges) => examineClosely(question, examined, judges));
  if (!closely) return decide(question, plain, STRICTER);
  const others = weigh(closely.others).map((one) => ({
    ...one,
    chance: Math.max(one.chance, one.candidate.related ? WORTH_ADDING : 0),
  }));
  return decide(question, [...byChance(weigh(closely.close)), ...others]);
}
