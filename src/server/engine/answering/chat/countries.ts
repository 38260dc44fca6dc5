import { anyPhrase, spaced } from './phrases.ts';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** Each further language brings names that are everyday words in another. */
const NAMED_IN = ['en', 'de', 'fr', 'es', 'pt', 'ja', 'zh', 'ar'];

interface Countries {
  names: RegExp;
  /** Each name in those languages, and its English one. */
  english: Map<string, string>;
}
let countries: Countries | undefined;

function listCountries(): Countries {
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  const inEnglish = new Intl.DisplayNames('en', { type: 'region' });
  const english = new Map<string, string>();
  for (const language of NAMED_IN) {
    const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
    for (const code of codes) {
      const name = names.of(code)?.replace(',', '');
      if (name) english.set(spaced(name), inEnglish.of(code) ?? code);
    }
  }
  english.set('usa', 'United States').set('uk', 'United Kingdom');
  return { names: anyPhrase([...english.keys()].join(',')), english };
}

/** The countries that a text names, in English. To a model, one country means much the same as the next. */
export function countriesIn(text: string): string[] {
  countries ??= listCountries();
  const { names, english } = countries;
  return (spaced(text.replace(/\bU\.?S\b/g, 'USA')).match(names) ?? []).flatMap(
    (name) => english.get(name) ?? [],
  );
}
