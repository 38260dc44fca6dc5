import { setImmediate } from 'node:timers/promises';
import { contrast } from '../duplicates/contrast.ts';
import { type Question, readQuestion } from '../duplicates/question.ts';
import { dot } from '../ranking/vectors.ts';
import type { Embed } from './writer.ts';

/** Stricter than Clean Up, whose proposals the owner sees: a draft that is taken for a repeat is never shown. */
const SAME_MEANING = 0.8;
const BATCH = 50;

/** Questions, among which one can be found in other words. */
export interface QuestionSet {
  has(question: string): Promise<boolean>;
  add(question: string): void;
}

interface Known {
  question: Question;
  /** Its telling words, whatever their order and form. */
  gist: string;
  vector: Float32Array | undefined;
}

async function read(texts: string[], embed: Embed): Promise<Known[]> {
  const vectors = await embed(texts);
  return texts.map((text, index) => {
    const question = readQuestion(text);
    return {
      question,
      gist: [...question.terms].sort().join(' ') || question.wording,
      vector: vectors?.[index],
    };
  });
}

/** "When do you ship?" is not "Where do you ship?", while "How do I cancel?" is "Can I cancel?". */
function wants({ question: { asks } }: Known): string | undefined {
  return asks === 'way' ? undefined : asks;
}

function isSame(a: Known, b: Known): boolean {
  const isAlike = a.gist === b.gist || (a.vector && b.vector && dot(a.vector, b.vector) >= SAME_MEANING);
  return Boolean(isAlike) && wants(a) === wants(b) && !contrast(a.question, b.question);
}

/** Goes by words, and by meaning too while `embed` gives vectors. It reads nothing until it is asked. */
export function createQuestionSet(questions: string[], embed: Embed): QuestionSet {
  const unread = [...new Set(questions)];
  const known: Known[] = [];
  return {
    add: (question) => void unread.push(question),
    async has(question) {
      while (unread.length > 0) {
        known.push(...(await read(unread.splice(0, BATCH), embed)));
        await setImmediate();
      }
      const [asked] = known.length > 0 ? await read([question], embed) : [];
      return asked !== undefined && known.some((other) => isSame(asked, other));
    },
  };
}
