import { contrast } from '../duplicates/contrast.ts';
import { readQuestion } from '../duplicates/question.ts';
import { isSameFact } from '../facts/evidence.ts';
import { flagText } from '../facts/faq-text.ts';
import { readProse } from '../facts/prose.ts';
import { readStatements, type Statement, withoutFacts } from '../facts/statements.ts';
import { LANGUAGES } from '../languages/language.ts';
import { align } from '../stale/align.ts';
import { countNegations, decisiveWords, isRespelling, isReworded } from '../text/rewording.ts';
import { overlap, termSet } from '../text/term-sets.ts';
import type { Fact } from '../text/values/fact.ts';
import { blankOut, findFacts } from '../text/values/find-facts.ts';

const WORD = /[\p{L}\p{M}]{3,}/gu;
/** With fewer of their terms in common, a sentence was replaced and not reworded. */
const SAME_SENTENCE = 0.5;
/** Pictures, videos and links to other FAQs, which the readers of facts leave out. */
const TARGET = / (?:src="([^"]*)|href="(#[^"]*))/g;
const MOST_CHANGES = 20;

const joined = (statements: Statement[]): string => statements.map(({ text }) => text).join(' ');

/** "5 dyas" and "Mondya" become facts once they are spelled right. A fact's own words stay: million is not billion. */
function factsRespelled(old: Statement, now: Statement | undefined): Fact[] {
  if (!now || now.text === old.text) return old.facts;
  const written = old.facts.filter((fact) => !fact.href);
  const [before, after] = [old, now].map(({ text }) => new Set(text.match(WORD))) as [
    Set<string>,
    Set<string>,
  ];
  const added = [...after].filter((word) => !before.has(word));
  const outsideFacts = blankOut(old.text, written);
  const text = old.text.replace(WORD, (word, at: number) =>
    after.has(word) || outsideFacts[at] === ' '
      ? word
      : (added.find((other) => isRespelling(word, other)) ?? word),
  );
  if (text === old.text) return old.facts;
  return [...findFacts(text), ...old.facts.filter((fact) => fact.href)];
}

function isUnchanged(old: Fact, now: Fact | undefined): boolean {
  return now !== undefined && isSameFact(old, now) && old.details?.period === now.details?.period;
}

/** In their order, since two prices that swap places have both changed. */
function changedFacts(before: Fact[], after: Fact[]): string[] {
  return [false, true].flatMap((areLinks) => {
    const [old = [], now = []] = [before, after].map((facts) =>
      facts.filter(({ href }) => Boolean(href) === areLinks),
    );
    const moved = old.filter((fact, at) => !isUnchanged(fact, now[at]));
    if (old.length === now.length) return moved.map(({ text }) => text);
    const [longer, shorter] = old.length > now.length ? [old, now] : [now, old];
    const first = longer.find((fact, at) => !isUnchanged(fact, shorter[at]));
    return first ? [first.text] : [];
  });
}

function saysOtherwise(old: Statement, now: Statement, knowsWords: boolean): boolean {
  if (old.text === now.text) return false;
  if (countNegations(old.text) !== countNegations(now.text)) return true;
  const [before, after] = [withoutFacts(old), withoutFacts(now)];
  if (!isReworded(old.text, now.text) || !isReworded(before, after)) return false;
  return (
    !knowsWords ||
    decisiveWords(before).join() !== decisiveWords(after).join() ||
    overlap(termSet(before), termSet(after)) < SAME_SENTENCE ||
    contrast(readQuestion(before), readQuestion(after))
  );
}

function targetsIn(html: string): string[] {
  return [...html.matchAll(TARGET)].map(([, source, link]) => source ?? link ?? '');
}

/**
 * What an edit changed of a text's meaning: facts, negations, one thing put for another, whole sentences. Spelling,
 * punctuation and formatting change nothing. In a language whose negations are unknown, any other word counts.
 */
export function findChanges(beforeHtml: string, afterHtml: string, language: string): string[] {
  const [before = [], after = []] = [beforeHtml, afterHtml].map((html) => readStatements(readProse(html)));
  const { successors, added } = align(before, after);
  const dropped = before.filter((statement) => !successors.has(statement));
  // A short sentence with a typo shares no term with its correction.
  if (dropped.length === added.length)
    for (const old of dropped.splice(0)) successors.set(old, added.shift() as Statement);

  const knowsWords = LANGUAGES.some((known) => known === language);
  const edited = [...successors].filter(([old, now]) => old.text !== now.text);
  const [olds, news] = [
    [...edited.map(([old]) => old), ...dropped],
    [...edited.map(([, now]) => now), ...added],
  ];
  const isOnlyCutElsewhere =
    olds.length !== news.length &&
    Math.min(olds.length, news.length) === 1 &&
    !isReworded(joined(olds), joined(news)) &&
    Math.abs(joined(olds).length - joined(news).length) <= 2 * Math.max(olds.length, news.length) + 2;
  const sentences = isOnlyCutElsewhere
    ? []
    : [
        ...edited.filter(([old, now]) => saysOtherwise(old, now, knowsWords)).map(([old]) => old),
        ...dropped,
        ...added,
      ];

  const facts = changedFacts(
    before.flatMap((old) => factsRespelled(old, successors.get(old))),
    after.flatMap(({ facts }) => facts),
  );
  const [oldTargets, newTargets] = [targetsIn(beforeHtml), targetsIn(afterHtml)];
  const targets = [
    ...oldTargets.filter((target) => !newTargets.includes(target)),
    ...newTargets.filter((target) => !oldTargets.includes(target)),
  ];
  const changes = [...facts, ...sentences.map(({ text }) => text), ...targets];
  return [...new Set(changes.map(flagText))].slice(0, MOST_CHANGES);
}
