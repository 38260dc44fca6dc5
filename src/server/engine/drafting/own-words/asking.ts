import type { Language } from '../../languages/language.ts';
import type { Frame } from '../../languages/phrasing.ts';
import { countWords, type Subject, type Thought } from '../outline/part.ts';
import { PHRASING, phrasebookOf } from '../phrasebook.ts';
import { commonQuestion } from '../questions/catalogue.ts';
import type { TopicId } from '../questions/topics.ts';
import type { Draft } from '../writer.ts';

export type Asking = Pick<Draft, 'question' | 'alternates' | 'asked' | 'narrower'>;

/** On the catalogue's scale. A question that the business wrote down is one that it gets. */
export const ASKED = { held: 7, turned: 4 };
const FRAME_ASKED: Record<Frame, number> = {
  price: 8,
  prices: 8,
  when: 7,
  contents: 5,
  offer: 5,
  range: 5,
  steps: 5,
  about: 3,
  more: 1,
};

export function askInFrame(frame: Frame, { name, phrase }: Subject, language: Language): Asking {
  const [question, ...alternates] = PHRASING[language].frames[frame];
  const words = frame === 'offer' || frame === 'range' ? phrase.replace(/^your /, '') : phrase;
  return {
    question: question.replace('X', () => (language === 'en' ? words : name)),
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
  if (isDense(count('money'), 30)) return count('money') > 2 ? 'prices' : 'price';
  if (isDense(count('hours', 'time', 'date'), 12)) return 'when';
  if (
    thoughts[0]?.shape === 'steps' &&
    thoughts[0].html.split('<li').length > Math.max(2, countWords(thoughts[0].text) / 25)
  )
    return 'steps';
  const hasList = thoughts.some(({ shape }) => shape === 'list');
  const isOne = /^the /.test(subject.phrase);
  if (hasList && book.has('includes', text) && (isOne || language !== 'en')) return 'contents';
  if (thoughts[0]?.html.startsWith('<ul') && !/[.!]/.test(text) && !isOne) return 'range';
  const head =
    language === 'en'
      ? subject.name
          .replace(/ (?:for|of|with|in) .*/i, '')
          .split(' ')
          .at(-1)
      : subject.name.split(' ')[0];
  const isWare = isOffered || (book.isOnly('wares', head ?? '') && book.has('offers', text));
  return isWare && !isOne ? 'offer' : 'about';
}

/** For thoughts without any subject. */
export function askInGeneral(thoughts: Thought[], language: Language): Asking {
  const isPriceList = thoughts.every(
    ({ values, text }) => values.filter((kind) => kind === 'money').length * 6 >= countWords(text),
  );
  return isPriceList
    ? askTopic('prices', language)
    : { question: PHRASING[language].general, asked: FRAME_ASKED.more };
}
