import type { Language } from '../../languages/language.ts';
import type { Frame } from '../../languages/phrasing.ts';
import { fold, isStopWord } from '../../text/words.ts';
import { topicOfHeading } from '../outline/heading-topic.ts';
import { countWords, type Subject, type Thought } from '../outline/part.ts';
import { PHRASING, phrasebookOf } from '../phrasebook.ts';
import { commonQuestion } from '../questions/catalogue.ts';
import type { TopicId } from '../questions/topics.ts';
import type { Draft } from '../writer.ts';

export type Asking = Pick<Draft, 'question' | 'alternates' | 'asked' | 'narrower'>;

/** On the catalogue's scale. A question that the business wrote down is one that it gets. */
export const ASKED = { held: 7, turned: 4 };
const MOST_SHORT_WORDS = 6;
const NEGATION = /n['’]t\b|\b(?:not?|cannot|nicht|kein\w*|pas|não)\b/i;
const FRAME_ASKED: Record<Frame, number> = {
  price: 8,
  prices: 8,
  rates: 9,
  when: 7,
  dates: 7,
  contents: 5,
  offer: 5,
  range: 5,
  steps: 5,
  about: 3,
  more: 1,
};

export function askInFrame(frame: Frame, { name, phrase }: Subject, language: Language): Asking {
  const [question, ...alternates] = PHRASING[language].frames[frame];
  // A priced item in Title Case is the name of a plan or a dish.
  const isItem = frame === 'price' && /^\p{Lu}\S* .*\p{Lu}/u.test(name) && name !== name.toUpperCase();
  const words = isItem
    ? phrase.replace(/^(the |your )?.*/, (_, article = '') => article + name)
    : frame === 'offer' || frame === 'range' || frame === 'rates'
      ? phrase.replace(/^your /, '')
      : phrase;
  return {
    question: question.replace('X', () =>
      language === 'en'
        ? words
        : frame === 'rates' && language !== 'de'
          ? name.charAt(0).toLowerCase() + name.slice(1)
          : name,
    ),
    alternates: alternates.map((alternate) =>
      alternate.replace('X', () => words.replace(/^(?:the|your) /, '')),
    ),
    asked: FRAME_ASKED[frame],
  };
}

/** The question with its subject in front: "Harbour Street: What are your opening hours?" */
export function named(
  { question, alternates = [], asked }: Asking,
  { name }: Subject,
  language: Language | undefined,
): Asking {
  return {
    question: PHRASING[language ?? 'en'].named.replace(/[XY]/g, (slot) => (slot === 'X' ? name : question)),
    alternates: alternates.map((alternate) => `${name} ${alternate}`),
    asked,
  };
}

/** A question in the page's own words. Its short form is its telling words, unless a "not" would be lost. */
export function askAsWorded(question: string, asked: number, language: Language | undefined): Asking {
  const topic = topicOfHeading(question, phrasebookOf(language));
  if (topic && language) return { ...askTopic(topic, language), question };
  const words = (question.match(/[\p{L}\p{N}]+(?:[-./][\p{L}\p{N}]+)*/gu) ?? []).filter(
    (word) => !isStopWord(fold(word)),
  );
  const isSafe =
    language && words.length >= 2 && words.length <= MOST_SHORT_WORDS && !NEGATION.test(question);
  return { question, asked, alternates: isSafe ? [words.join(' ')] : [] };
}

export function askTopic(id: TopicId, language: Language): Asking {
  const { question, alternates, asked } = commonQuestion(id, language);
  return { question, alternates, asked };
}

/** The frame that asks for what the thoughts give, and no more. */
export function frameFor(
  thoughts: Thought[],
  subject: Subject,
  language: Language,
  isOffered = false,
): Frame {
  const book = phrasebookOf(language);
  const text = thoughts.map((thought) => thought.text).join('\n');
  const count = (...kinds: string[]): number =>
    thoughts.flatMap(({ values }) => values).filter((kind) => kinds.includes(kind)).length;
  const isDense = (values: number, wordsEach: number): boolean =>
    values > 0 && values * wordsEach >= countWords(text);
  const namesPrices = [subject.name.split(' ')[0], subject.name.split(' ').at(-1)].some(
    (word = '') => /(?:s|Preise|en)$/.test(word) && topicOfHeading(word, book) === 'prices',
  );
  if (namesPrices && count('money') > 0) return 'rates';
  if (isDense(count('money'), 30)) return count('money') > 2 ? 'prices' : 'price';
  if (isDense(count('hours', 'time'), 12)) return 'when';
  if (isDense(count('date'), 8)) return 'dates';
  if (
    thoughts[0]?.shape === 'steps' &&
    thoughts[0].html.split('<li').length > Math.max(2, countWords(thoughts[0].text) / 25)
  )
    return 'steps';
  const hasList = thoughts.some(({ shape }) => shape === 'list');
  const isOne = /^the /.test(subject.phrase);
  if (
    hasList &&
    book.has(
      'includes',
      thoughts
        .filter(({ shape }) => shape === 'list')
        .map((list) => list.text.split('\n')[0])
        .join(' '),
    ) &&
    (isOne || language !== 'en')
  )
    return 'contents';
  if (thoughts[0]?.html.startsWith('<ul') && !/[.!]/.test(text) && !isOne && countWords(subject.name) <= 3)
    return 'range';
  const head =
    language === 'en'
      ? subject.name
          .replace(/ (?:for|of|with|in) .*/i, '')
          .split(' ')
          .at(-1)
      : subject.name.split(' ')[0];
  const isBrand = /^\p{Lu}\p{Ll}+ \p{Lu}/u.test(subject.phrase) && !book.has('offers', subject.name);
  return (isOffered || (book.isOnly('wares', head ?? '') && !isBrand)) && !isOne ? 'offer' : 'about';
}

/** For thoughts without any subject. A question that asks for nothing in particular is a card's last resort. */
export function askInGeneral(
  thoughts: Thought[],
  language: Language,
  isLastResort: boolean,
): Asking | undefined {
  const isPriceList = thoughts.every(
    ({ values, text }) => values.filter((kind) => kind === 'money').length * 6 >= countWords(text),
  );
  if (isPriceList) return askTopic('prices', language);
  return isLastResort ? { question: PHRASING[language].general, asked: FRAME_ASKED.more } : undefined;
}
