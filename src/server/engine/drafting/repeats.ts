import { setImmediate } from 'node:timers/promises';
import { contrast } from '../duplicates/contrast.ts';
import { type Question, readQuestion } from '../duplicates/question.ts';
import { dot } from '../models/vectors.ts';
import { htmlToText } from '../reading/plain-text.ts';
import { overlap, termSet } from '../text/term-sets.ts';
import { keyOf } from '../text/wording.ts';
import type { Embed } from './writer.ts';

const SAME_MEANING = 0.7;
/** The share of their words that two answers have in common if they say the same. */
const SAME_ANSWER = 0.75;
/** "Yes, of course" answers anything. */
const MIN_ANSWER_TERMS = 4;
const ANSWER_CHARS = 1000;
const BATCH = 50;
/** As in "Pottery course: How long is it?". It would make all questions on one subject alike. */
const SUBJECT = /^[^:?]{1,60}: /;

export function isNamed(question: string): boolean {
  return SUBJECT.test(question);
}

export interface Asked {
  question: string;
  /** HTML. */
  answer?: string | null;
}

/** Questions, among which one can be found in other words. */
export interface QuestionSet {
  has(asked: Asked): Promise<boolean>;
  add(question: string): void;
}

interface Known {
  question: Question;
  /** Its telling words, whatever their order and form. */
  gist: string;
  /** The name before the question, if any. */
  subject: string;
  /** "EU" and "US" tell questions apart, though they are spelt like words that mean little. */
  acronyms: string;
  vector: Float32Array | undefined;
  answerTerms: Set<string>;
}

async function read(list: Asked[], embed: Embed): Promise<Known[]> {
  const vectors = await embed(list.map(({ question }) => question.replace(SUBJECT, '')));
  return list.map((asked, index) => {
    const question = readQuestion(asked.question);
    return {
      question,
      gist: [...question.terms].sort().join(' ') || question.wording,
      subject: keyOf(SUBJECT.exec(asked.question)?.[0] ?? ''),
      acronyms:
        asked.question
          .match(/\b[A-Z]{2}\b/g)
          ?.sort()
          .join() ?? '',
      vector: vectors?.[index],
      answerTerms: termSet(htmlToText(asked.answer?.slice(0, ANSWER_CHARS) ?? '')),
    };
  });
}

/** Vectors miss many rewordings, such as "refund" and "money back". Their answers give those away. */
function answerAlike({ answerTerms: a }: Known, { answerTerms: b }: Known): boolean {
  return a.size >= MIN_ANSWER_TERMS && overlap(a, b) >= SAME_ANSWER;
}

function isSame(a: Known, b: Known): boolean {
  const meanAlike =
    a.vector !== undefined && b.vector !== undefined && dot(a.vector, b.vector) >= SAME_MEANING;
  return (
    (a.gist === b.gist || meanAlike || answerAlike(a, b)) &&
    a.subject === b.subject &&
    a.acronyms === b.acronyms &&
    !contrast(a.question, b.question)
  );
}

/** Goes by words, and by meaning too while `embed` gives vectors. It reads nothing until it is asked. */
export function createQuestionSet(list: Asked[], embed: Embed): QuestionSet {
  const unread = [...list];
  const known: Known[] = [];
  return {
    add: (question) => void unread.push({ question }),
    async has(asked) {
      while (unread.length > 0) {
        known.push(...(await read(unread.splice(0, BATCH), embed)));
        await setImmediate();
      }
      const [one] = known.length > 0 ? await read([asked], embed) : [];
      return one !== undefined && known.some((other) => isSame(one, other));
    },
  };
}
