import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findFacts } from '../text/values/find-facts.ts';
import { findUnsupported } from './unsupported.ts';

const SEEDED = { seed: 20_260_305, numRuns: 300 };
const LOCALES = ['en-US', 'en-GB', 'de-DE', 'fr-FR', 'es-ES', 'pt-BR', 'it-IT', 'nl-NL', 'ja-JP', 'zh-CN'];
const DAY = 86_400_000;
const utc = { timeZone: 'UTC' } as const;

const measure = (unit: string) => (n: number, locale: string) =>
  n.toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
const money = (currency: string) => (n: number, locale: string) =>
  (n * 12.25).toLocaleString(locale, { style: 'currency', currency });

// Each writes the nth fact of its kind. The spellings come from the platform's locale data, not from our tables.
const KINDS: Record<string, (n: number, locale: string) => string> = {
  dollars: money('USD'),
  euros: money('EUR'),
  days: measure('day'),
  months: measure('month'),
  kilograms: measure('kilogram'),
  percent: (n, locale) => (n / 1000).toLocaleString(locale, { style: 'percent', maximumFractionDigits: 1 }),
  date: (n, locale) =>
    new Date(Date.UTC(2026, 0) + n * DAY).toLocaleDateString(locale, { ...utc, dateStyle: 'long' }),
  time: (n, locale) => new Date(n * 60_000).toLocaleTimeString(locale, { ...utc, timeStyle: 'short' }),
  phone: (n, locale) => (locale === 'en-US' ? `(415) 555-${1001 + n}` : `+1 415 555 ${1001 + n}`),
  email: (n, locale) =>
    locale === 'en-US' ? `Team${n}@Shop.example` : `<a href="mailto:team${n}@shop.example">us</a>`,
  link: (n, locale) =>
    locale === 'en-US' ? `shop.example/p${n}` : `<a href="https://www.shop.example/p${n}/">here</a>`,
};

const locale = fc.constantFrom(...LOCALES);
const nth = fc.integer({ min: 2, max: 700 });
const facts = fc.uniqueArray(
  fc.record({ kind: fc.constantFrom(...Object.keys(KINDS)), n: nth, card: locale, answer: locale }),
  { minLength: 1, maxLength: 6, selector: ({ kind }) => kind },
);
const write = (spellings: string[]) =>
  spellings.map((fact) => `<p>Note that it is ${fact}, as agreed.</p>`).join('');
const cardOf = (list) => write(list.map(({ kind, n, card }) => KINDS[kind](n, card)));
const answerOf = (list) => write(list.map(({ kind, n, answer }) => KINDS[kind](n, answer)));

test('a true answer is never flagged, in whichever language its facts are spelled', () => {
  fc.assert(
    fc.property(facts, (list) => void expect(findUnsupported(answerOf(list), [cardOf(list)])).toEqual([])),
    SEEDED,
  );
});

test('altering one fact flags that fact and no other', () => {
  fc.assert(
    fc.property(facts, nth, ([first, ...rest], n) => {
      fc.pre(n !== first.n);
      const altered = { ...first, n };
      const flagged = findUnsupported(answerOf([...rest, altered]), [cardOf([first, ...rest])]);
      expect(flagged).toHaveLength(1);
      expect(answerOf([altered])).toContain(flagged[0]);
    }),
    SEEDED,
  );
});

test('the same number with another unit is flagged', () => {
  const units = ['day', 'month', 'hour', 'percent', 'kilogram', 'liter', 'kilometer'];
  fc.assert(
    fc.property(fc.shuffledSubarray(units, { minLength: 2 }), nth, locale, ([one, other], n, locale) => {
      expect(
        findUnsupported(write([measure(one)(n, locale)]), [write([measure(other)(n, locale)])]),
      ).toHaveLength(1);
    }),
    SEEDED,
  );
});

test('any text supports itself, and its facts are pieces of it that do not overlap', () => {
  const piece = fc.constantFrom(
    ...'1|20|300|2026|.|,|-|:|/| | |$|€|%|+|(|)|to|a|pm|h|days|May|one|@|x.com|日|十|İ|😀'.split('|'),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 25, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      expect(findUnsupported(text, [text])).toEqual([]);
      const found = findFacts(text);
      expect(found.filter((fact, index) => !fact.text || fact.start < (found[index - 1]?.end ?? 0))).toEqual(
        [],
      );
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});
