import type { Models } from '../../models/models.ts';
import { dot } from '../../models/vectors.ts';
import { isOneSlipApart, isReworded } from '../../text/rewording.ts';
import { overlap, termSet } from '../../text/term-sets.ts';
import { contentTerms, stem, wordsOf } from '../../text/words.ts';
import { ASKING } from './asking-words.ts';
import { spaced } from './phrases.ts';

/** A question of which the owner has said that nothing answers it. */
export interface Lesson {
  question: string;
  /** What it asks about and the closest text did not name: "smok" beside an FAQ on dogs. */
  terms: string[];
  /** That text, as it was then. */
  sourceId: string;
  fingerprint: string;
}

/** An FAQ or passage that is about to be given as an answer. */
export interface Offer {
  id: string;
  fingerprint: string;
  /** Its question or heading first. */
  wordings: string[];
  readText(): string;
}

const CLOSE = 0.6;
/** True questions for an FAQ lie near its near misses too, but not this much nearer than to the FAQ. */
const NEARER_BY = 0.18;
const MOST_COMPARED = 3;

function termsOf(offer: Offer | undefined): Set<string> {
  return termSet(offer ? `${offer.wordings.join('\n')}\n${offer.readText()}` : '');
}

async function closenessTo(text: string, others: string[], { embed }: Models): Promise<number[] | undefined> {
  const [own, ...vectors] = (await embed([text, ...others])) ?? [];
  return own && vectors.map((vector) => dot(own, vector));
}

export async function toLesson(
  question: string,
  closest: Offer | undefined,
  models: Models,
): Promise<Lesson> {
  const named = termsOf(closest);
  const lacking = wordsOf(question)
    .filter((word) => contentTerms(word).some((term) => !named.has(term)))
    .slice(0, 12);
  // Of "bring" and "cat", only the word that carries the question sets it apart from "Can I bring my dog?".
  const closeness = lacking.length > 1 ? await closenessTo(question, lacking, models) : undefined;
  const telling = lacking.filter((_, at) => !closeness || closeness[at] === Math.max(...closeness));
  return {
    question,
    terms: telling.map(stem),
    sourceId: closest?.id ?? '',
    fingerprint: closest?.fingerprint ?? '',
  };
}

/** Small words may differ, but not those that ask: "Do you deliver?" is not "When do you deliver?". */
function isSameQuestion(one: string, other: string): boolean {
  const asking = (question: string): string => spaced(question).match(ASKING)?.join() ?? '';
  return asking(one) === asking(other) && !isReworded(one, other);
}

export function hasWording({ wordings }: Offer, question: string): boolean {
  return wordings.some((wording) => isSameQuestion(wording, question));
}

/** Whether the owner has ruled out the offer for this very question, for one much like it, or not at all. */
export async function recall(
  question: string,
  offer: Offer,
  lessons: Lesson[],
  models: Models,
): Promise<'same' | 'alike' | undefined> {
  if (lessons.length === 0 || hasWording(offer, question)) return undefined;
  const [asked, named] = [termSet(question), termsOf(offer)];
  const isWrittenSince = ({ question, terms, sourceId, fingerprint }: Lesson): boolean =>
    hasWording(offer, question) ||
    (offer.fingerprint !== fingerprint &&
      (terms.length > 0 ? terms.some((term) => named.has(term)) : offer.id !== sourceId));
  const binding = lessons
    .map((lesson) => ({ ...lesson, shared: overlap(asked, termSet(lesson.question)) }))
    .filter(({ shared, sourceId }) => shared >= 0.5 || sourceId === offer.id)
    .sort((a, b) => b.shared - a.shared)
    .filter((lesson) => !isWrittenSince(lesson));
  if (binding.some((lesson) => isSameQuestion(lesson.question, question))) return 'same';

  const foreign = [...asked].filter((term) => !named.has(term));
  const isAsked = (term: string): boolean =>
    foreign.some((own) => own === term || (term.length > 4 && isOneSlipApart(own, term)));
  if (binding.some(({ terms }) => terms.length > 0 && terms.every(isAsked))) return 'alike';

  // Whoever asks in nothing but the text's own words asks about that text, unless the near miss did so too.
  const compared = binding
    .filter(({ terms }) => foreign.length > 0 || terms.length === 0)
    .slice(0, MOST_COMPARED);
  if (compared.length === 0) return undefined;
  const [nearest = ''] = offer.wordings.toSorted(
    (a, b) => overlap(asked, termSet(b)) - overlap(asked, termSet(a)),
  );
  const [toOffer = 0, ...toLessons] =
    (await closenessTo(question, [nearest, ...compared.map((lesson) => lesson.question)], models)) ?? [];
  return toLessons.some((closeness) => closeness >= Math.max(CLOSE, toOffer + NEARER_BY))
    ? 'alike'
    : undefined;
}
