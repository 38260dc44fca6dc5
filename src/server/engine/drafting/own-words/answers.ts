import { toBlocks } from '../../reading/blocks.ts';
import { cutAt } from '../../reading/cut.ts';
import { textOf } from '../../reading/plain-text.ts';
import { parseHtml, rawText, toHtml } from '../../reading/tree.ts';
import { countShared, termSet } from '../../text/term-sets.ts';
import { countWords, MOST_WORDS, type Thought } from '../outline/part.ts';
import type { Draft } from '../writer.ts';
import type { Asking } from './asking.ts';

const FULL_ANSWER_WORDS = 30;
/** A bare value needs its label. */
const BARE_VALUE_WORDS = 6;
/** A price table's template and its content often both give the currency. */
const DOUBLED_SIGN = /(?<![$€£])([$€£])\1(?=\d)/g;
const ROOM = MOST_WORDS + 5;
/** Less than this is talk. */
export const LEAST_SUBSTANCE = 2;

export const wordsIn = (thoughts: Thought[]): number =>
  thoughts.reduce((sum, { text }) => sum + countWords(text), 0);
export const substanceIn = (thoughts: Thought[]): number =>
  thoughts.reduce((sum, { substance }) => sum + substance, 0);

export function statesSomething(thoughts: Thought[]): boolean {
  const hasValue = thoughts.some(({ values }) => values.some((kind) => kind !== 'phone' && kind !== 'link'));
  return (
    hasValue ||
    (wordsIn(thoughts) >= 3 &&
      substanceIn(thoughts) > -2 &&
      thoughts.some(({ text, values }) =>
        values.includes('phone') ? countWords(text) > 5 : /\p{L}{2}/u.test(text),
      ))
  );
}

/** A figure, a day or a list is worth even a vague question. */
export function holdsHardFact(thoughts: Thought[]): boolean {
  return thoughts.some(
    ({ values, shape }) => shape !== 'prose' || values.some((kind) => kind !== 'phone' && kind !== 'link'),
  );
}

/** Whether it has a price for every so many words. */
export function isPriced({ values, text }: Thought, wordsEach: number): boolean {
  return values.filter((kind) => kind === 'money').length * wordsEach >= countWords(text);
}

/** An answer's only label says nothing where its question has said it. */
function withoutEcho(answer: string, { question, alternates = [] }: Asking): string {
  const nodes = parseHtml(answer);
  const [opening = '', label = ''] =
    /^([^:.\d]{3,60}):[\s:]+(?=[\p{Lu}\d$€£])/u.exec(rawText(nodes.slice(0, 1))) ?? [];
  const terms = termSet(label);
  const isEcho =
    terms.size > 0 && countShared(terms, termSet([question, ...alternates].join(' '))) === terms.size;
  const hasSiblings = /\n[^:.\n]{3,30}: /.test(textOf(nodes));
  return isEcho && !hasSiblings && countWords(textOf(nodes)) > BARE_VALUE_WORDS && answer.startsWith('<p>')
    ? toHtml(cutAt(nodes, [opening.length])[1] ?? nodes)
    : answer;
}

export function toDraft(asking: Asking, thoughts: Thought[]): Draft {
  const joined = thoughts
    .map(({ html }) => html)
    .join('')
    .replaceAll('</ul><ul>', '')
    .replace(DOUBLED_SIGN, '$1');
  const single = /^<ul><li>((?:(?!<li).)*)<\/li><\/ul>$/s.exec(joined)?.[1];
  const answer = single ? toHtml(toBlocks(parseHtml(single))) : joined;
  return { ...asking, answer: withoutEcho(answer, asking), quote: thoughts[0]?.quote ?? '' };
}

/** The first thought, and the most substantial others that fit beside it, in their own order. */
export function fill(all: Thought[]): [taken: Thought[], left: Thought[]] {
  // What stood under a slogan elsewhere on the page joins an answer only if it adds a fact.
  const fitting = all.filter(
    ({ isStray, substance, text }) => !isStray || (substance >= LEAST_SUBSTANCE && /[.!]$/.test(text)),
  );
  const thoughts =
    wordsIn(fitting) >= Math.min(FULL_ANSWER_WORDS, wordsIn(all)) || substanceIn(fitting) >= LEAST_SUBSTANCE
      ? fitting
      : all;
  const density = ({ substance, text }: Thought): number => substance / Math.sqrt(countWords(text));
  const taken = thoughts.slice(0, 1);
  for (const thought of thoughts.slice(1).sort((a, b) => density(b) - density(a))) {
    if (wordsIn([...taken, thought]) <= ROOM) taken.push(thought);
  }
  return [thoughts.filter((one) => taken.includes(one)), all.filter((one) => !taken.includes(one))];
}

/** Thoughts that fit one question, joined into one answer. */
export interface Groups {
  /** False if the answer is full. */
  add(asking: Asking, thought: Thought): boolean;
  drafts(): Draft[];
}

export function createGroups(): Groups {
  const groups = new Map<string, { asking: Asking; thoughts: Thought[] }>();
  return {
    add(asking, thought) {
      const thoughts = groups.get(asking.question)?.thoughts ?? [];
      if (thoughts.some(({ text }) => text.includes(thought.text))) return true;
      if (thoughts.length > 0 && wordsIn([...thoughts, thought]) > ROOM) return false;
      groups.set(asking.question, { asking, thoughts: [...thoughts, thought] });
      return true;
    },
    drafts: () => [...groups.values()].map(({ asking, thoughts }) => toDraft(asking, thoughts)),
  };
}

/** Whether it is made of figures, rules or things listed, and opens a thought of its own. */
export function isFactual({ substance, text, values, isContinued }: Thought): boolean {
  const density = substance / countWords(text);
  return !isContinued && substance >= LEAST_SUBSTANCE && density >= (values.length > 0 ? 0.05 : 0.09);
}
