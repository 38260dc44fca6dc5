import { parse } from 'yaml';
import type { Withheld } from '../articles/article.ts';
import { type Fields, stringOf } from './script.ts';

const FRONT_MATTER =
  /^\s*(---|\+\+\+)[ \t]*\n(?=(?:#.*\n|[ \t]*\n)*[\w-]+ ?[:=])([\s\S]*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/;
const FIELD = /^([\w-]+) ?[:=](.*(?:\n+[ \t\]-].*)*)/gm;

function fieldValue(written: string): unknown {
  try {
    return parse(`field: ${written}`, { schema: 'failsafe', logLevel: 'error' }).field;
  } catch {
    return written.trim();
  }
}

/** Each field is parsed alone, so that a slip in one costs no other, and TOML's `=` reads as well as a colon. */
export function splitFrontMatter(text: string): { fields: Fields; body: string } {
  const [whole = '', , matter = ''] = FRONT_MATTER.exec(text) ?? [];
  const fields = Array.from(matter.matchAll(FIELD), ([, name = '', value = '']) => [
    name.toLowerCase(),
    fieldValue(value),
  ]);
  return { fields: Object.fromEntries(fields), body: text.slice(whole.length) };
}

export function isYes(value: unknown): boolean {
  return value === true || /^(?:true|yes|on|1)$/i.test(stringOf(value));
}

/** Why the tool that the file was written for keeps it from readers, if it does. */
export function withheldBy({
  draft,
  published,
  status,
  unlisted,
  hidden,
  ...others
}: Fields): Withheld | undefined {
  if (isYes(draft) || /^(?:false|no)$/i.test(stringOf(published)) || status === 'draft') return 'draft';
  if (isYes(others.private) || isYes(others.internal)) return 'restricted';
  return isYes(unlisted) || isYes(hidden) ? 'unlisted' : undefined;
}
