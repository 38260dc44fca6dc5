import { setImmediate } from 'node:timers/promises';
import { dot } from '../ranking/vectors.ts';
import { contentTerms, wordsOf } from '../ranking/words.ts';
import type { Embed } from './writer.ts';

/** Stricter than Clean Up, whose proposals the owner sees: a draft that is taken for a repeat is never shown. */
const SAME_MEANING = 0.8;
const BATCH = 100;
/** "Where do you ship?" and "When do you ship?" have the same terms, and ask different things. */
const ASKS =
  /^(?:when|where|who|why|much|many|not|t|no|wann|wo|wer|warum|viel|quand|ou|combien|cuando|donde|cuanto|quando|onde|quanto)$/;

/** Questions, among which one can be found in other words. */
export interface QuestionSet {
  has(question: string): Promise<boolean>;
  add(question: string): void;
}

function gist(question: string): string {
  const terms = contentTerms(question);
  const words = wordsOf(question);
  return [...new Set(terms.length > 0 ? [...terms, ...words.filter((word) => ASKS.test(word))] : words)]
    .sort()
    .join(' ');
}

/** Finds the same telling words in any order and form, and the same meaning while `embed` gives vectors. */
export function createQuestionSet(questions: string[], embed: Embed): QuestionSet {
  const unread = [...new Set(questions)];
  const gists = new Set<string>();
  const meanings: { question: string; vector: Float32Array }[] = [];

  async function catchUp(): Promise<void> {
    while (unread.length > 0) {
      const batch = unread.splice(0, BATCH);
      const vectors = await embed(batch);
      batch.forEach((question, index) => {
        gists.add(gist(question));
        if (vectors?.[index]) meanings.push({ question, vector: vectors[index] });
      });
      await setImmediate();
    }
  }

  return {
    add: (question) => void unread.push(question),
    async has(question) {
      await catchUp();
      if (gists.has(gist(question))) return true;
      const [vector] = (meanings.length > 0 && (await embed([question]))) || [];
      return vector !== undefined && meanings.some((known) => dot(known.vector, vector) >= SAME_MEANING);
    },
  };
}
