import { termsOnlyIn } from '../../engine/duplicates/contrast.ts';
import { type Question, readQuestion } from '../../engine/duplicates/question.ts';
import { dot } from '../../engine/models/vectors.ts';
import { countShared, termSet } from '../../engine/text/term-sets.ts';
import { inBatches } from '../../platform/time/batches.ts';

export interface Asked {
  text: string;
  /** The group that the owner has put it in. */
  part?: string;
  dismissed?: boolean;
}

interface Item extends Asked {
  place: number;
  read: Question;
  words: Set<string>;
  vector?: Float32Array;
}

type Group = [Item, ...Item[]];

/** How alike a question must be to a group's questions, on average, to join them. */
const ALIKE = { meaning: 0.55, words: 0.51 };
/** A word in common draws two vectors together, whatever is asked about it. */
const SAME_WORD = 0.1;

function likeness(a: Item, b: Item): number {
  const shared = countShared(a.words, b.words);
  if (a.vector && b.vector) return dot(a.vector, b.vector) - (shared > 0 ? SAME_WORD : 0);
  return shared === 0 ? 0 : shared / Math.sqrt(a.words.size * b.words.size);
}

/** Bare words, as from the search box, leave open what is asked about them. */
function isSentence({ words, terms }: Question): boolean {
  return words.length > terms.size;
}

/** One asks for a price, a time or a number that the other doesn't, of another place, or with one condition more. */
function needOtherAnswers(a: Question, b: Question): boolean {
  if (a.signature !== b.signature) return true;
  const [left, right] = [termsOnlyIn(a, b), termsOnlyIn(b, a)];
  if (left.length + right.length === 1) return isSentence(a) && isSentence(b);
  return left.some((term) => a.names.has(term)) && right.some((term) => b.names.has(term));
}

function isSameQuestion({ read: a }: Item, { read: b }: Item): boolean {
  if (a.terms.size === 0 || a.signature !== b.signature || a.asks !== b.asks) return false;
  return termsOnlyIn(a, b).length + termsOnlyIn(b, a).length === 0;
}

function likest(item: Item, groups: Group[]): Group | undefined {
  let best: { group?: Group; mean: number } = { mean: item.vector ? ALIKE.meaning : ALIKE.words };
  for (const group of groups) {
    const mean = group.reduce((sum, other) => sum + likeness(item, other), 0) / group.length;
    if (mean >= best.mean && !needOtherAnswers(item.read, group[0].read)) best = { group, mean };
  }
  return best.group;
}

function findGroup(item: Item, groups: Group[]): Group | undefined {
  if (item.part) return groups.find(([first]) => first.part === item.part);
  const [dismissed, shown] = [
    groups.filter(([first]) => first.dismissed),
    groups.filter(([first]) => !first.dismissed),
  ];
  if (item.dismissed) return likest(item, dismissed);
  // What is hidden takes in only its very questions: nobody would notice a mistake there.
  const hiding = dismissed.find((group) =>
    group.some((other) => other.dismissed && isSameQuestion(item, other)),
  );
  return hiding ?? likest(item, shown);
}

/**
 * Gives groups of places in `questions`: by meaning where there are vectors, otherwise by shared words. Each in turn
 * joins the group that it is most like, so a newcomer never moves those before it and a group keeps its first
 * question. The average keeps a group from drifting along a chain of near neighbours.
 */
export async function groupQuestions(
  questions: Asked[],
  vectors: Float32Array[] | undefined,
): Promise<number[][]> {
  const groups: Group[] = [];
  for await (const batch of inBatches([...questions.entries()], 10)) {
    for (const [place, asked] of batch) {
      const item = {
        ...asked,
        place,
        read: readQuestion(asked.text),
        words: termSet(asked.text),
        vector: vectors?.[place],
      };
      const group = findGroup(item, groups);
      if (group) group.push(item);
      else groups.push([item]);
    }
  }
  return groups.map((group) => group.map(({ place }) => place));
}
