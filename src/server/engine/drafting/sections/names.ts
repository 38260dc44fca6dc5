import type { Language } from '../../languages/language.ts';
import { detectLanguage } from '../../text/detect-language.ts';
import { capitalise } from '../../text/wording.ts';
import { contentTerms, fold, isStopWord, stem } from '../../text/words.ts';
import { NO_NAME } from '../keywords/fit.ts';
import { type Topic, topicsIn } from '../keywords/topics.ts';
import { isNounPhrase, isPronoun } from '../outline/english.ts';

/** What a section could be called, with the FAQs that bear the name out. */
export interface Name {
  name: string;
  members: number[];
  /** The owner's keyword, a topic that most businesses have, or words from the questions. */
  origin: 'keyword' | 'topic' | 'phrase';
}

interface Word {
  written: string;
  /** What follows it in the question, up to the next word. */
  gap: string;
}

interface Phrase {
  members: Set<number>;
  words: number;
  spellings: string[];
  /** How often it stood where the name of a thing stands. */
  asThing: number;
  /** In English, that tells "a plan" from "to plan". */
  followsDeterminer: boolean;
}

const MOST_WORDS = 3;
const MOST_PHRASES = 150;
const LONGEST_NAME = 40;
const LEAST_AS_THING = 0.3;
const LEAST_NAMING = 0.4;
const DETERMINER = /^(?:an?|the|my|your|our|their)$/i;
const segmenter = new Intl.Segmenter('und', { granularity: 'word' });

/** A question's clauses as words. A hyphen makes one word of two. */
function clausesOf(question: string): Word[][] {
  return question.split(/[:;,?!()|/"“”：，、。？؟]|\. | [-–—] /).map((clause) => {
    const words: Word[] = [];
    for (const { segment, isWordLike } of segmenter.segment(clause)) {
      const last = words.at(-1);
      if (isWordLike && last?.gap === '-')
        Object.assign(last, { written: `${last.written}-${segment}`, gap: '' });
      else if (isWordLike)
        words.push({ written: segment.replace(/^\p{L}{1,2}['’](?=...)|['’]s$/gu, ''), gap: '' });
      else if (last) last.gap += segment;
    }
    return words;
  });
}

function saysSomething(word: Word | undefined): boolean {
  return word !== undefined && /\p{L}.|.\p{L}/u.test(word.written) && !isStopWord(fold(word.written));
}

/** Every run of up to three telling words. One that is followed by more, or opens a clause, is seldom a thing. */
function* phrasesIn(clause: Word[]): Generator<{ words: Word[]; before: string; asThing: boolean }> {
  for (let start = 0; start < clause.length; start++) {
    for (let end = start + 1; end - start <= MOST_WORDS && saysSomething(clause[end - 1]); end++) {
      const opens = start === 0 && end === 1 && clause.length > 1;
      const before = clause[start - 1]?.written ?? '';
      yield { words: clause.slice(start, end), before, asThing: !opens && !saysSomething(clause[end]) };
      if (clause[end - 1]?.gap.trim()) break;
    }
  }
}

function collectPhrases(questions: string[]): Phrase[] {
  const phrases = new Map<string, Phrase>();
  questions.forEach((question, index) => {
    for (const { words, before, asThing } of clausesOf(question).flatMap((clause) => [
      ...phrasesIn(clause),
    ])) {
      const key = words.map(({ written }) => stem(fold(written))).join(' ');
      const phrase = phrases.get(key) ?? {
        members: new Set(),
        words: words.length,
        spellings: [],
        asThing: 0,
        followsDeterminer: false,
      };
      phrase.members.add(index);
      phrase.spellings.push(
        words.map(({ written, gap }, at) => written + (at < words.length - 1 ? gap : '')).join(''),
      );
      phrase.asThing += Number(asThing || DETERMINER.test(before));
      phrase.followsDeterminer ||= DETERMINER.test(before);
      phrases.set(key, phrase);
    }
  });
  return [...phrases.values()];
}

function isName(spelling: string, { followsDeterminer }: Phrase, language: Language | undefined): boolean {
  if (spelling.length > LONGEST_NAME || NO_NAME.has(stem(fold(spelling)))) return false;
  if (language === 'de') return /(?:^| )\p{Lu}\S*$/u.test(spelling);
  if (language !== 'en') return true;
  // Alone, a word in -ing is more often a doing than a thing.
  if (isPronoun(spelling) || (/^\S+ing$/.test(spelling) && !followsDeterminer)) return false;
  return isNounPhrase(spelling, followsDeterminer);
}

/** The commonest spelling that is a noun. A plural names a group better than its singular. */
function bestSpelling(phrase: Phrase, language: Language | undefined): string | undefined {
  const { spellings } = phrase;
  const counts = new Map<string, number>();
  for (const spelling of spellings) counts.set(spelling, (counts.get(spelling) ?? 0) + 1);
  const nouns = [...counts]
    .filter(([spelling]) => isName(spelling, phrase, language))
    .sort((a, b) => b[1] - a[1]);
  const [best] = nouns[0] ?? [];
  if (nouns.reduce((sum, [, count]) => sum + count, 0) * 2 < spellings.length) return undefined;
  return language !== 'de' && counts.has(`${best}s`) ? `${best}s` : best;
}

/** A topic's cues are loose, so it counts only where a good part of the questions use one of its names. */
function membersOf({ names, cue }: Topic, folded: string[]): number[] {
  const terms = new Set(contentTerms(names.join(' ')));
  const members = folded.flatMap((question, index) => (question.match(cue) ? index : []));
  const naming = members.filter((index) => contentTerms(folded[index] ?? '').some((term) => terms.has(term)));
  return naming.length >= members.length * LEAST_NAMING ? members : [];
}

export function findNames(faqs: { question: string; text: string; tags: string[] }[]): Name[] {
  const sample = faqs.slice(0, 12).map(({ question, text }) => `${question} ${text.slice(0, 200)}`);
  const language = detectLanguage(sample.join('\n'));
  const { common, other } = topicsIn(language);
  const folded = faqs.map(({ question }) => fold(question));

  const keywords = new Map<string, number[]>();
  faqs.forEach(({ tags }, index) => {
    for (const tag of tags) if (tag !== other && !keywords.get(tag)?.push(index)) keywords.set(tag, [index]);
  });
  const phrases = collectPhrases(faqs.map(({ question }) => question))
    .filter(
      ({ members, spellings, asThing }) =>
        members.size > 1 && (language === 'de' || asThing >= spellings.length * LEAST_AS_THING),
    )
    .sort((a, b) => b.members.size - a.members.size || b.words - a.words)
    .slice(0, MOST_PHRASES);

  const names: Name[] = [
    ...[...keywords]
      .sort((a, b) => b[1].length - a[1].length)
      .slice(0, MOST_PHRASES)
      .map(([name, members]): Name => ({ name, members, origin: 'keyword' })),
    ...common.map(
      (topic): Name => ({ name: topic.names[0] ?? '', members: membersOf(topic, folded), origin: 'topic' }),
    ),
    ...phrases.map(
      (phrase): Name => ({
        name: bestSpelling(phrase, language) ?? '',
        members: [...phrase.members],
        origin: 'phrase',
      }),
    ),
  ];
  return names
    .filter(({ name, members }) => name && members.length > 1)
    .map((found) => ({ ...found, name: capitalise(found.name) }));
}
