import { setImmediate } from 'node:timers/promises';
import { countKeywords } from '../../../../contract/keywords.ts';
import { dot, meanOf, toUnit } from '../../models/vectors.ts';
import { detectLanguage } from '../../text/detect-language.ts';
import type { Embed } from '../writer.ts';
import { chooseCategories, keywordsAmong } from './choose.ts';
import { createFitter, type Fit, SCORE, type Subject } from './fit.ts';
import { type Topics, topicsIn } from './topics.ts';

const MOST_OWN_KEYWORDS = 200;
/** How close to a category's questions one must be that shares no telling word with them. */
const RELATED = 0.2;
const QUESTIONS_PER_CATEGORY = 20;
const BATCH = 50;

interface Judged {
  topics: Topics;
  fitOf(subject: Subject): Fit;
  fits: Fit[];
  isNamed(keyword: string): boolean;
}

function topicsOf(subjects: Subject[]): Topics {
  const sample = subjects.slice(0, 12).map(({ question, text }) => `${question} ${text.slice(0, 200)}`);
  return topicsIn(detectLanguage(sample.join('\n')));
}

async function judge(subjects: Subject[], own: string[]): Promise<Judged> {
  const topics = topicsOf(subjects);
  const fitOf = createFitter(topics, own.slice(0, MOST_OWN_KEYWORDS));
  const fits: Fit[] = [];
  for (const subject of subjects) {
    if (fits.push(fitOf(subject)) % BATCH === 0) await setImmediate();
  }
  const named = new Set([...own, ...topics.common.flatMap(({ names }) => names)]);
  return { topics, fitOf, fits, isNamed: (keyword) => named.has(keyword) };
}

/** Gives those without a keyword the category whose questions they are closest to in meaning, if any is close. */
async function placeByMeaning(subjects: Subject[], tags: string[][], embed: Embed): Promise<string[][]> {
  const open = subjects.flatMap(({ question }, index) => (tags[index]?.length ? [] : [{ question, index }]));
  if (open.length === 0) return tags;
  const centres: { keyword: string; vector: Float32Array }[] = [];
  for (const keyword of new Set(tags.flat())) {
    const members = subjects
      .filter((_, index) => tags[index]?.includes(keyword))
      .slice(0, QUESTIONS_PER_CATEGORY);
    const vectors = await embed([keyword, ...members.map(({ question }) => question)]);
    if (!vectors) return tags;
    centres.push({ keyword, vector: toUnit(meanOf(vectors)) });
  }
  const placed = [...tags];
  for (let start = 0; start < open.length; start += BATCH) {
    const batch = open.slice(start, start + BATCH);
    const vectors = await embed(batch.map(({ question }) => question));
    batch.forEach(({ index }, at) => {
      const vector = vectors?.[at];
      const closeness = centres.map((centre) => (vector ? dot(centre.vector, vector) : 0));
      const nearest = centres[closeness.indexOf(Math.max(RELATED, ...closeness))];
      if (nearest) placed[index] = [nearest.keyword];
    });
  }
  return placed;
}

/** One or more keywords for each subject, at most `max` different ones in all. Those that they have come first. */
export async function categorise(subjects: Subject[], max: number, embed: Embed): Promise<string[][]> {
  const own = countKeywords(subjects).map(({ keyword }) => keyword);
  const { topics, fits, isNamed } = await judge(subjects, own);
  const sortInto = async (count: number): Promise<string[][]> => {
    const categories = await chooseCategories(fits, [], count, isNamed);
    return placeByMeaning(
      subjects,
      fits.map((fit) => keywordsAmong(categories, fit)),
      embed,
    );
  };
  const withOther = (tags: string[][]): string[][] =>
    tags.map((some) => (some.length > 0 ? some : [topics.other]));
  const tags = withOther(await sortInto(max));
  return new Set(tags.flat()).size <= max ? tags : withOther(await sortInto(max - 1));
}

/**
 * Plans the categories for FAQs that are yet to be written from `passages`, and gives a function that picks a
 * draft's keywords. New categories join the page's `own` only while there are fewer than `max`.
 */
export async function planKeywords(
  passages: Subject[],
  own: string[],
  max: number,
): Promise<(draft: Subject) => string[]> {
  const { topics, fitOf, fits, isNamed } = await judge(passages, own);
  const hasRoom = own.includes(topics.other) || own.length < max;
  const kept = own.filter((keyword) => keyword !== topics.other);
  const planned = await chooseCategories(fits, kept, max - 1, isNamed);

  return (draft) => {
    const fit = fitOf(draft);
    const [best] = keywordsAmong([...fit.keys()].filter(isNamed), fit);
    const isClear = best !== undefined && (fit.get(best) ?? 0) >= SCORE.inQuestion;
    if (isClear && !planned.includes(best) && planned.length < max - 1) planned.push(best);
    const keywords = keywordsAmong(planned, fit);
    return keywords.length > 0 ? keywords : hasRoom ? [topics.other] : own.slice(0, 1);
  };
}
