import type { Topic } from '../../../../contract/chat.ts';
import { termSet } from '../../text/term-sets.ts';
import { contentTerms } from '../../text/words.ts';
import { ASPECTS, type Aspect } from './aspects.ts';
import { anyPhrase, holds, spaced, unspaced } from './phrases.ts';

/** A message that means something only after the answer before it. */
export interface FollowUp {
  message: string;
  /** The message with the question that it follows. */
  question: string;
  /** What to search for. */
  query: string;
  aspect?: Aspect;
  /** The terms that it brings in, such as "mexico" in "What about Mexico?". */
  news: string[];
}

export interface Candidate {
  /** An FAQ's question, or a passage's heading. */
  title: string;
  alternates: string[];
  fingerprint: string;
  readText(): string;
}

const LONGEST_CHARS = 60;
/** The score of a wording that the owner has added for this very follow-up. */
const TAUGHT = Number.MAX_SAFE_INTEGER;

const OPENERS = anyPhrase(
  'and, also, what about, how about, und, was ist mit, et, qu’en est-il, y, qué hay de, e, では, じゃあ, 那, 那么, وماذا عن, ماذا عن',
);
const REFERENCES = anyPhrase(
  `it, that, this, they, them, those, there, too, tell me more, more, das, dafür, dort, dorthin, auch, ça, cela, là-bas, aussi,
  eso, allí, también, isso, lá, também, それ, そこ, 这个, 那个, 那里, 呢, ذلك, هذا, هناك`,
);
/** "What are your prices?" has a subject of its own. */
const THE_BUSINESS = anyPhrase('you, your, ihr, ihre, eure, vous, vos, tus, sus, vocês, seus, 你们');
const FILLERS = anyPhrase(
  'please, exactly, roughly, usually, then, bitte, denn, ですか, かかりますか, かかる, 要, 需要',
);

export function wordingsOf({ title, alternates }: Candidate): string[] {
  return [title, ...alternates];
}

function aspectOf(text: string): Aspect | undefined {
  return ASPECTS.find(({ asks }) => holds(spaced(text), asks));
}

/** The terms of a text, less the words that only ask or point. */
function subjectOf(text: string): string[] {
  const asking = [...ASPECTS.map(({ asks }) => asks), REFERENCES, FILLERS];
  return contentTerms(unspaced(asking.reduce((rest, phrases) => rest.replace(phrases, ','), spaced(text))));
}

/** "How much?" names no subject, so an FAQ that names one can only be a guess. */
export function isGuess(question: string, candidate: Candidate): boolean {
  const namesNothing = (text: string): boolean => subjectOf(text).length === 0;
  return namesNothing(question) && !wordingsOf(candidate).some(namesNothing);
}

/** Being short is not enough: "Capital of Peru?" follows nothing. */
export function readFollowUp(message: string, topic: Topic): FollowUp | undefined {
  const text = spaced(message);
  if (text === '' || message.length > LONGEST_CHARS) return undefined;
  const opens = text.search(OPENERS) === 0;
  const aspect = aspectOf(message);
  const news = subjectOf(opens ? unspaced(text.replace(OPENERS, ',')) : message);
  const isBare = aspect && news.length === 0 && !holds(text, THE_BUSINESS);
  if (!opens && !isBare && !holds(text, REFERENCES)) return undefined;
  const question = `${topic.question} ${message}`;
  return { message, question, query: `${question} ${aspect?.hint ?? ''}`, aspect, news };
}

export interface Picks<T> {
  /** Its title says what the follow-up and the topic say together, and nothing else. */
  named?: T;
  /** The text that was given last, if it has what the follow-up asks for. */
  mentioning?: T;
  /** Others that have what the follow-up asks for, but may be about something else. */
  close: T[];
}

/**
 * Search cannot tell "How much is shipping to Mexico?" from "Do you ship to Canada? How much?", so a follow-up is
 * answered only where every word is accounted for.
 */
export function pickFollowUp<T extends Candidate>(
  followUp: FollowUp,
  topic: Topic,
  candidates: T[],
): Picks<T> {
  const { aspect, news } = followUp;
  const earlier = subjectOf(topic.question);
  const wanted = aspect ?? aspectOf(topic.question);
  const last = candidates.find(({ fingerprint }) => fingerprint === topic.fingerprint);

  function has(candidate: T): boolean {
    const text = `${candidate.title}\n${candidate.readText()}`;
    const terms = termSet(text);
    const gives = aspect ? aspectOf(candidate.title) === aspect || aspect.gives?.test(text) : news.length > 0;
    return Boolean(gives) && news.every((term) => terms.has(term));
  }

  /** 0 unless the wording is about the topic and brings in nothing of its own. */
  function fit(wording: string): number {
    if (spaced(wording) === spaced(followUp.question)) return TAUGHT;
    const terms = new Set(subjectOf(wording));
    const known = [...terms].every((term) => earlier.includes(term) || news.includes(term));
    if (!known || !earlier.some((term) => terms.has(term)) || !news.every((term) => terms.has(term)))
      return 0;
    return terms.size + (aspectOf(wording) === wanted ? 0.5 : 0);
  }

  const [best] = candidates
    .map((candidate) => ({ candidate, score: Math.max(...wordingsOf(candidate).map(fit)) }))
    .filter(({ candidate, score }) => score === TAUGHT || (score > 0 && has(candidate)))
    .sort((a, b) => b.score - a.score);
  const others = candidates.filter((candidate) => candidate !== last);
  const onTopic = others.filter(({ title }) => subjectOf(title).some((term) => earlier.includes(term)));
  // "How long does delivery take?" shares no word with "Do you ship?", but is worth offering after "How long?".
  const onAspect = others.filter(({ title }) => aspect && aspectOf(title) === aspect);
  return {
    named: best?.candidate,
    mentioning: last && has(last) ? last : undefined,
    close: [...onTopic, ...onAspect].filter(has),
  };
}
