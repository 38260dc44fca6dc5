import type { Models } from '../../models/models.ts';
import { dot } from '../../models/vectors.ts';
import { htmlToText } from '../../reading/plain-text.ts';
import { detectLanguage } from '../../text/detect-language.ts';
import { isOneSlipApart } from '../../text/rewording.ts';
import { blankOut, findFacts } from '../../text/values/find-facts.ts';
import { contentTerms, fold } from '../../text/words.ts';
import { invented, isNegated, namesIn, saysYes, statementsOf } from './check.ts';
import { countriesIn } from './countries.ts';
import type { Source } from './prompt.ts';

/** The least closeness in meaning of a sentence to its original, of a literal translation, of a word to its, and of a question to an FAQ's. */
const CLOSE = { sentence: 0.45, literal: 0.7, word: 0.27, question: 0.7 };
const MOST_STATEMENTS = 30;

function languageOf(text: string): string | undefined {
  const scripts = [
    'Hiragana',
    'Han',
    'Arabic',
    'Cyrillic',
    'Greek',
    'Hebrew',
    'Hangul',
    'Thai',
    'Devanagari',
  ];
  return detectLanguage(text) ?? scripts.find((script) => new RegExp(`\\p{sc=${script}}`, 'u').test(text));
}

/** Of the whole reply, since one short sentence does not give its language away. */
export function isTranslation(reply: string, { title, html }: Source): boolean {
  return languageOf(reply) !== languageOf(`${title}\n${htmlToText(html)}`);
}

export type TranslationCheck = (sentence: string, source: Source) => Promise<string | undefined>;

/** As `findObjection`, for a reply in another language than its source's: meaning is compared in place of words. */
export function createTranslationCheck(question: string, { embed }: Models): TranslationCheck {
  const vectors = new Map<string, Float32Array | undefined>();

  async function closest(text: string, others: string[]): Promise<{ text: string; closeness: number }> {
    const unknown = [...new Set([text, ...others])].filter((each) => !vectors.has(each));
    const computed = await embed(unknown);
    for (const [at, each] of unknown.entries()) vectors.set(each, computed?.[at]);
    const own = vectors.get(text);
    const all = others.map((other) => {
      const vector = vectors.get(other);
      return { text: other, closeness: own && vector ? dot(own, vector) : 0 };
    });
    return all.sort((a, b) => b.closeness - a.closeness)[0] ?? { text: '', closeness: 0 };
  }

  async function findForeignName(
    sentence: string,
    whole: string,
    original: string,
  ): Promise<string | undefined> {
    const spelled = fold(whole).match(/[\p{L}\p{N}]+/gu) ?? [];
    const words = (original.match(/\p{L}+/gu) ?? []).filter((word) => contentTerms(word).length > 0);
    for (const name of namesIn(blankOut(sentence, findFacts(sentence), '0'))) {
      const isPlain = contentTerms(name).length === 0 || countriesIn(name).length > 0;
      if (isPlain || spelled.some((word) => isOneSlipApart(word, fold(name)))) continue;
      if ((await closest(name, [original, ...words])).closeness < CLOSE.word) return name;
    }
    return undefined;
  }

  return async (sentence, source) => {
    const statements = statementsOf(source).slice(0, MOST_STATEMENTS);
    const [first = ''] = statements;
    const doubt = `“${sentence}” may contradict the source.`;
    const yes = saysYes(sentence);
    if (yes !== undefined) {
      const { closeness } = await closest(question, [source.title]);
      if (closeness < CLOSE.question || yes === isNegated(first)) return doubt;
      if (!/\p{L}\P{L}+\p{L}/u.test(sentence)) return undefined;
    }
    const original = await closest(sentence, [...statements, first.slice(source.title.length + 1)]);
    if (original.closeness < CLOSE.sentence) return `“${sentence}” is not in the source.`;
    const whole = statements.join('\n');
    const known = countriesIn(whole);
    // German capitalises every noun, and many a noun has too many senses to be matched by itself.
    const isLiteral = original.closeness >= CLOSE.literal && detectLanguage(sentence) === 'de';
    const name =
      countriesIn(sentence).find((country) => !known.includes(country)) ??
      (isLiteral ? undefined : await findForeignName(sentence, whole, `${source.title} ${original.text}`));
    if (name) return invented(name);
    return isNegated(sentence) === isNegated(original.text) ? undefined : doubt;
  };
}
