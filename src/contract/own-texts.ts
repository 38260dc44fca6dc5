import { z } from 'zod';
import { LANGUAGE_CODES, type Language } from './appearance.ts';
import { line } from './fields.ts';
import { LIMITS } from './limits.ts';
import { TEXTS } from './texts/index.ts';
import { type OwnTexts, placeholdersIn, type Rewording } from './texts/texts.ts';

const byLanguage = (text: z.ZodType<string, string>): z.ZodType<OwnTexts, OwnTexts> =>
  z.partialRecord(z.enum(LANGUAGE_CODES), z.record(z.string(), z.record(z.string(), text)));

export const ownTexts = byLanguage(z.string());

function findProblem(language: Language, group: string, name: string, own: string): string | undefined {
  const usual = (TEXTS[language] as Rewording)[group]?.[name];
  if (typeof usual !== 'string' || !Object.hasOwn(TEXTS[language], group))
    return `There is no text named "${group}.${name}".`;
  if (!own) return `Please give words for "${usual}", or leave it out.`;
  if (own.length > LIMITS.greetingChars)
    return `Your words for "${usual}" can have at most ${LIMITS.greetingChars} characters.`;
  const allowed = group === 'answerCount' ? ['{count}'] : placeholdersIn(usual);
  const unknown = placeholdersIn(own).find((placeholder) => !allowed.includes(placeholder));
  const hint = allowed.length > 0 ? `It can hold ${allowed.join(' and ')}.` : 'Please remove it.';
  return unknown && `There is nothing to put in the place of ${unknown} in "${own}". ${hint}`;
}

export const ownTextsInput = byLanguage(line).superRefine((all, context) => {
  for (const language of LANGUAGE_CODES) {
    for (const [group, texts] of Object.entries(all[language] ?? {})) {
      for (const [name, own] of Object.entries(texts)) {
        const problem = findProblem(language, group, name, own);
        if (problem) context.addIssue(problem);
      }
    }
  }
});
