import type { Part } from '../ranking/parts.ts';
import type { Ranked } from '../ranking/rank.ts';
import { termsOf } from '../ranking/word-index.ts';
import { splitSentences } from '../text/sentences.ts';
import { startOf } from '../text/wording.ts';
import type { Question } from './question.ts';

/** The models' time grows with the text, so they get about 70 words of it. */
const WINDOW_CHARS = 420;
const TITLE_CHARS = 140;
const MAX_PARTS = 200;
/** Of two parts that fit alike, the earlier sets the scene. */
const PLACE_PENALTY = 0.002;

/** For each text, the share of the terms that it has. A term that most of them have counts for little. */
function sharesOf(asked: string[], texts: string[]): number[] {
  const sets = texts.map((text) => new Set(termsOf(text)));
  const weights = asked.map((term) => 1 / Math.sqrt(sets.filter((terms) => terms.has(term)).length || 1));
  const total = weights.reduce((a, b) => a + b, 0) || 1;
  return sets.map(
    (terms) =>
      asked.reduce((sum, term, at) => sum + (terms.has(term) ? (weights[at] as number) : 0), 0) / total,
  );
}

/** The part of a candidate that is likeliest to answer. A question that only repeats its title gets the opening. */
export function bestPart({ telling }: Question, { entry, meaning, exact }: Ranked): Part | undefined {
  const parts = entry.parts.slice(0, MAX_PARTS);
  const asked = telling.filter((term) => !entry.phrasings[0]?.includes(term));
  if (parts.length <= 1 || exact || asked.length === 0) return parts[0];
  const closeness = new Map(entry.says.map(({ part }, at) => [part, meaning?.says[at]]));
  const fits = sharesOf(
    asked,
    parts.map(({ headings, text }) => `${headings.join(' ')} ${text}`),
  ).map((share, at) => share + (closeness.get(at) ?? closeness.get(undefined) ?? 0) - at * PLACE_PENALTY);
  return parts[fits.indexOf(Math.max(...fits))];
}

/** A candidate's wordings, the closest to the question first. */
export function closestWordings({ entry, meaning }: Ranked): string[] {
  const closeness = (wording: string): number => meaning?.asks[entry.wordings.indexOf(wording)] ?? 0;
  return entry.wordings.toSorted((a, b) => closeness(b) - closeness(a));
}

/** The run of sentences with the most of the question's words. */
function windowOf(text: string, asked: string[]): string {
  if (text.length <= WINDOW_CHARS) return text;
  const sentences = splitSentences(text);
  const windows = sentences.map((_, at) => startOf(sentences.slice(at).join('\n'), WINDOW_CHARS));
  const shares = sharesOf(asked, windows);
  return windows[shares.indexOf(Math.max(...shares))] ?? text;
}

/** What the models are shown of a candidate: what it is about, then what it says. */
export function toShown(candidate: Ranked, part: Part, question?: Question): string {
  const { source, labels } = candidate.entry;
  const titles =
    source.kind === 'faq'
      ? [source.question, ...closestWordings(candidate).slice(0, 1), ...part.headings.slice(-1)]
      : [source.card.title, ...part.headings].slice(-2);
  const lines = [
    ...titles.map((title) => startOf(title, TITLE_CHARS)),
    labels.join(', '),
    windowOf(part.text, question?.telling ?? []),
  ];
  return [...new Set(lines)].filter(Boolean).join('\n');
}
