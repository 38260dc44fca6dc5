import { francAll } from 'franc-min';
import type { Language } from '../../../contract/appearance.ts';
import { languageOfTag } from '../../../contract/language-tags.ts';
import { TEXTS } from '../../../contract/texts/index.ts';
import { OTHER_WORDS } from '../languages/other-words.ts';
import { WORDS } from '../languages/words.ts';
import { wordsOf } from './words.ts';

const SAMPLE_CHARS = 300;
/** Writing systems that Unicode knows by their parts. */
const MIXED: Record<string, string[]> = { Jpan: ['Hira', 'Kana', 'Hani'], Hans: ['Hani'], Kore: ['Hang'] };

interface Traits {
  /** Undefined for Latin, whose letters turn up in any language. */
  script: RegExp | undefined;
  everydayWords: Set<string>;
}

const known = new Map<Language, Traits>();

/** Askwell's own texts are a few hundred of each language's everyday words. */
function readTraits(language: Language): Traits {
  const { script = 'Latn' } = new Intl.Locale(language).maximize();
  const scripts = (MIXED[script] ?? [script]).map((name) => `\\p{sc=${name}}`);
  const lists = [...Object.values(WORDS), ...OTHER_WORDS].filter(
    ({ iso3 }) => languageOfTag(iso3) === language,
  );
  const texts = [
    ...Object.values(TEXTS[language]).flatMap(Object.values),
    ...lists.flatMap(({ stop, markers }) => [stop, markers]),
  ];
  return {
    script: script === 'Latn' ? undefined : new RegExp(`[${scripts.join('')}]`, 'gu'),
    everydayWords: new Set(wordsOf(texts.join(' ').replace(/\{\w+\}|\d/g, ''))),
  };
}

function traitsOf(language: Language): Traits {
  const traits = known.get(language) ?? readTraits(language);
  known.set(language, traits);
  return traits;
}

/** Those with the most points, and by how many they lead. */
function leadersOf(
  languages: Language[],
  points: (traits: Traits) => number,
): { leaders: Language[]; best: number; lead: number } {
  const scores = languages.map((language) => points(traitsOf(language)));
  const best = Math.max(...scores);
  return {
    leaders: languages.filter((_, at) => scores[at] === best),
    best,
    lead: best - Math.max(0, ...scores.filter((score) => score < best)),
  };
}

/** Which of these languages a question is written in. Undefined where it is too short to tell. */
export function languageAmong(question: string, languages: Language[]): Language | undefined {
  const text = question.slice(0, SAMPLE_CHARS);
  const byScript = leadersOf(languages, ({ script }) => (script ? (text.match(script)?.length ?? 0) : 0.5));
  if (byScript.lead >= 1 && byScript.leaders.length === 1) return byScript.leaders[0];

  const words = wordsOf(text);
  const { leaders, best, lead } = leadersOf(
    byScript.leaders,
    ({ everydayWords }) => words.filter((word) => everydayWords.has(word)).length,
  );
  if (leaders.length > 1 || best < 2) return undefined;
  if (lead >= 2) return leaders[0];
  // A lead of one word may be chance, so the spelling must agree.
  const spelledAs = francAll(text)
    .map(([code]) => languageOfTag(code))
    .find((code) => byScript.leaders.some((language) => language === code));
  return leaders.find((language) => language === spelledAs);
}
