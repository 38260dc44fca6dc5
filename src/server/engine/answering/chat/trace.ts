import { setImmediate } from 'node:timers/promises';
import type { Models } from '../../models/models.ts';
import { htmlToText } from '../../reading/plain-text.ts';
import { countWords, findInvention, findObjection } from './check.ts';
import { createTranslationCheck, isTranslation } from './check-translation.ts';
import type { Source, Task } from './prompt.ts';

/** The sources that bear a sentence out, none for a courtesy; or else why it may not reach the visitor. */
export type Trace = { sources: Source[]; objection?: undefined } | { objection: string };

/** Where a sentence may pass from one source to the next. A bare "and" does so only between two values. */
const SEAM = /; |, (?:and|but|while|und|aber|et|mais|y|pero|e|mas) |(?<=\d.*) (?:and|und|et|y|e) (?=.*\d)/g;

/**
 * Traces each sentence of a reply to one source. Against all of them together, the price of one thing could be
 * given for another.
 */
export function createTracer(
  { question, sources, translates }: Task,
  models: Models,
): (html: string, reply: string) => Promise<Trace> {
  const checkTranslation = createTranslationCheck(question, models);

  async function traceClause(html: string, reply: string): Promise<Trace> {
    const likeliest = sources
      .map((source) => ({ source, ...countWords(html, source) }))
      .sort((a, b) => b.own - a.own);
    const objections: string[] = [];
    for (const { source, own } of likeliest) {
      // Reading a source that is all figures takes some tens of milliseconds.
      await setImmediate();
      const translated = translates && isTranslation(reply, source);
      const objection =
        findInvention(html, source) ??
        (translated
          ? await checkTranslation(htmlToText(html), source)
          : findObjection(html, source, question));
      if (!objection) return { sources: own > 0 || translated ? [source] : [] };
      objections.push(objection);
    }
    return { objection: objections[0] ?? 'It had no source.' };
  }

  return async (html, reply) => {
    const whole = await traceClause(html, reply);
    if (whole.objection === undefined) return whole;
    for (const { index, 0: seam } of [...html.matchAll(SEAM)].slice(0, 3)) {
      const first = await traceClause(html.slice(0, index), reply);
      if (first.objection !== undefined) continue;
      const second = await traceClause(html.slice(index + seam.length), reply);
      if (second.objection === undefined) return { sources: [...first.sources, ...second.sources] };
    }
    return whole;
  };
}
