import type { Language } from '../appearance.ts';
import type { en } from './en.ts';

/** One form for each of the language's plural categories. */
type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** All that Askwell itself says to visitors, as plain text. */
export type Texts = Omit<typeof en, 'answerCount'> & { answerCount: Plural };

/** The owner's own words for some of one language's texts, by group and name. */
export type Rewording = Record<string, Record<string, string>>;
export type OwnTexts = Partial<Record<Language, Rewording>>;

const PLACEHOLDER = /\{(\w+)\}/g;

export function placeholdersIn(text: string): string[] {
  return text.match(PLACEHOLDER) ?? [];
}

/** Puts the values into a text's `{placeholders}`. */
export function fill(text: string, values: Record<string, string | number>): string {
  return text.replace(PLACEHOLDER, (_, name: string) => String(values[name]));
}

export function counted(forms: Plural, count: number, language: Language): string {
  const form = forms[new Intl.PluralRules(language).select(count)] ?? forms.other;
  return fill(form, { count: count.toLocaleString(language) });
}
