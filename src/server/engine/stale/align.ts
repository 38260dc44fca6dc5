import { type Statement, withoutFacts } from '../facts/statements.ts';
import { groupBy } from '../group-by.ts';
import { collapseSpace } from '../reading/plain-text.ts';
import { countShared, overlap, termSet } from '../text/term-sets.ts';

/** Two sentences with fewer of their terms in common are not one sentence reworded. */
const MIN_OVERLAP = 0.4;
/** A term in more sentences than this says little about any of them. */
const COMMON_TERM = 200;

export interface Alignment {
  /** What became of each old statement. One that was removed is missing. */
  successors: Map<Statement, Statement>;
  /** The new statements that no old one became. */
  added: Statement[];
}

export function wordingOf({ text, facts }: Statement): string {
  return [collapseSpace(text), ...facts.flatMap((fact) => fact.href ?? [])].join('\n');
}

function frameOf(statement: Statement): string {
  return withoutFacts(statement).toLowerCase();
}

// From the surest sign to the weakest. The heading counts first, since "It costs $5." may stand under several.
const KEYS: ((statement: Statement) => string)[] = [
  (statement) => `${statement.heading}\n${wordingOf(statement)}`,
  (statement) => `${statement.heading}\n${frameOf(statement)}`,
  wordingOf,
];

/** The pairs that share enough terms, the most alike first. */
function alikePairs(olds: Statement[], news: Statement[]): [Statement, Statement][] {
  const terms = new Map([...olds, ...news].map((statement) => [statement, termSet(statement.text)]));
  const termsIn = (statement: Statement): Set<string> => terms.get(statement) ?? new Set();
  const byTerm = groupBy(news, termsIn);
  return olds
    .flatMap((old) => {
      const lists = [...termsIn(old)].map((term) => byTerm.get(term) ?? []);
      return [...new Set(lists.filter((list) => list.length <= COMMON_TERM).flat())]
        .map((now) => {
          const bonus = old.heading && old.heading === now.heading ? 0.1 : 0;
          return { old, now, score: overlap(termsIn(old), termsIn(now)) + bonus };
        })
        .filter(({ score }) => score >= MIN_OVERLAP)
        .sort((a, b) => b.score - a.score)
        .slice(0, 5);
    })
    .sort((a, b) => b.score - a.score)
    .map(({ old, now }) => [old, now]);
}

/** In a place that was rewritten outright, a shared term or a fact of the same kind is sign enough. */
function couldReplace(old: Statement, now: Statement): boolean {
  return (
    countShared(termSet(withoutFacts(old)), termSet(withoutFacts(now))) > 0 ||
    (old.heading === now.heading &&
      old.facts.some(({ kind, passing }) => !passing && now.facts.some((fact) => fact.kind === kind)))
  );
}

/** Works out which sentence of a card's new text each sentence of its old text has become. */
export function align(before: Statement[], after: Statement[]): Alignment {
  const successors = new Map<Statement, Statement>();
  const free = new Set(after);
  const unmatched = (): Statement[] => before.filter((statement) => !successors.has(statement));
  function pair(old: Statement, now: Statement | undefined): void {
    if (now && !successors.has(old) && free.delete(now)) successors.set(old, now);
  }

  for (const keyOf of KEYS) {
    const groups = groupBy([...free].reverse(), (statement) => [keyOf(statement)]);
    for (const old of unmatched()) pair(old, groups.get(keyOf(old))?.pop());
  }
  for (const [old, now] of alikePairs(unmatched(), [...free])) pair(old, now);

  const places = new Map(after.map((statement, index) => [statement, index]));
  let place = -1;
  for (const old of before) {
    const inItsPlace = after[place + 1];
    if (!successors.has(old) && inItsPlace && couldReplace(old, inItsPlace)) pair(old, inItsPlace);
    const now = successors.get(old);
    if (now) place = places.get(now) ?? place;
  }
  return { successors, added: [...free] };
}
