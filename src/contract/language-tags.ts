import { z } from 'zod';

const NAMES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

/** The language of a tag such as `de-AT`, whether or not Askwell speaks it. Undefined if there is no such language. */
export function languageOfTag(tag: string): string | undefined {
  const [code] = /^[a-z]{2,3}(?=$|[-_])/.exec(tag.trim().toLowerCase()) ?? [];
  // Gives `he` for the older `iw`, and `de` for `deu`.
  const language = code && new Intl.Locale(code).language;
  if (language === 'no') return 'nb';
  return language && NAMES.of(language) ? language : undefined;
}

/** Browsers list them in the order of preference. */
export function browserLanguages(acceptLanguage = ''): string[] {
  return acceptLanguage.split(',', 5).flatMap((choice) => languageOfTag(choice.replace(/;.*/, '')) ?? []);
}

export const wantedLanguage = z
  .string()
  .refine((tag) => tag === '' || languageOfTag(tag), {
    error: ({ input }) =>
      `"${String(input).slice(0, 40)}" is not a language code. Please give one such as de or pt-BR.`,
  })
  .overwrite((tag) => languageOfTag(tag) ?? '')
  .optional()
  .describe("Such as `de`. One that the site doesn't offer gives the site's own.");
