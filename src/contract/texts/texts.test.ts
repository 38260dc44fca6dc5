import { describe, expect, it } from 'vitest';
import { LANGUAGE_CODES } from '../appearance.ts';
import { TEXTS, textsIn } from './index.ts';
import { counted, placeholdersIn, type Texts } from './texts.ts';

function flatten({ answerCount: _, ...groups }: Texts): Map<string, string> {
  return new Map(
    Object.entries(groups).flatMap(([group, texts]) =>
      Object.entries(texts).map(([name, text]) => [`${group}.${name}`, text] as const),
    ),
  );
}

const english = flatten(TEXTS.en);

describe.each(LANGUAGE_CODES)('the texts in %s', (language) => {
  const own = flatten(TEXTS[language]);

  it('are complete, with the same placeholders as in English', () => {
    expect([...own.keys()].sort()).toEqual([...english.keys()].sort());
    for (const [name, text] of own) {
      expect(text.trim(), name).not.toBe('');
      expect(placeholdersIn(text).sort(), name).toEqual(placeholdersIn(english.get(name) ?? '').sort());
    }
  });

  it('have each plural form that a count of answers can take', () => {
    const rules = new Intl.PluralRules(language);
    const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
    expect(Object.keys(TEXTS[language].answerCount)).toEqual(expect.arrayContaining([...needed]));
  });
});

it('leaves no sentence in English', () => {
  const others = LANGUAGE_CODES.filter((language) => language !== 'en').flatMap((language) => [
    ...flatten(TEXTS[language]),
  ]);
  expect(others.filter(([name, text]) => text.includes(' ') && text === english.get(name))).toEqual([]);
});

it('counts in the form and the digits of the language', () => {
  const count = (language: 'ru' | 'ar' | 'fa' | 'de', answers: number): string =>
    counted(TEXTS[language].answerCount, answers, language);
  expect([1, 2, 5, 21].map((answers) => count('ru', answers))).toEqual([
    '1 ответ',
    '2 ответа',
    '5 ответов',
    '21 ответ',
  ]);
  expect(count('ar', 2)).toBe('إجابتان');
  expect(count('fa', 12)).toBe('۱۲ پاسخ');
  expect(count('de', 1200)).toBe('1.200 Antworten');
});

it("lays the owner's words over one language's texts", () => {
  const ownTexts = { de: { answer: { yes: 'Klar' } } };
  expect(textsIn('de', ownTexts).answer).toMatchObject({ yes: 'Klar', no: 'Nein' });
  expect(textsIn('en', ownTexts).answer.yes).toBe('Yes');
});
