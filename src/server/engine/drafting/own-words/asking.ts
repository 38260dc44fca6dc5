import type { Language } from '../../languages/language.ts';
import type { Frame } from '../../languages/phrasing.ts';
import { findValues } from '../../text/values/kinds.ts';
import { keyOf } from '../../text/wording.ts';
import { fold, isStopWord } from '../../text/words.ts';
import { topicOfHeading } from '../outline/heading-topic.ts';
import { countWords, type Part, type Subject, type Thought } from '../outline/part.ts';
import { PHRASING, phrasebookOf } from '../phrasebook.ts';
import { commonQuestion } from '../questions/catalogue.ts';
import type { TopicId } from '../questions/topics.ts';
import type { Draft } from '../writer.ts';
import { isPriced } from './answers.ts';

export type Asking = Pick<Draft, 'question' | 'alternates' | 'asked' | 'narrower'>;

/** On the catalogue's scale. A question that the business wrote down is one that it gets. */
export const ASKED = { held: 7, turned: 4 };
const MOST_SHORT_WORDS = 5;
const PRICE_TAG_WORDS = 4;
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
  rules: 4,
  about: 3,
  more: 1,
};

function withArticle({ phrase, isCounted }: Subject, frame: Frame): string {
  if (!isCounted || frame === 'range' || frame === 'rates') return phrase;
  return `${frame !== 'offer' ? 'the' : /^(?:[aeio]|un(?!i))/i.test(phrase) ? 'an' : 'a'} ${phrase}`;
}

export function askInFrame(frame: Frame, subject: Subject, language: Language): Asking {
  const { name } = subject;
  const [question, ...alternates] = PHRASING[language].frames[frame];
  // A priced item in Title Case is the name of a plan or a dish.
  const isItem = frame === 'price' && /^\p{Lu}\S* .*\p{Lu}.*[^s]$/u.test(name) && name !== name.toUpperCase();
  const phrase = isItem ? subject.phrase : withArticle(subject, frame);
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
      alternate.replace('X', () => words.replace(/^(?:the|your|an?) /, '')),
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
    alternates: alternates
      .slice(0, 1)
      .filter((alternate) => countWords(alternate) <= 2)
      .map((alternate) => `${name} ${alternate}`),
    asked,
  };
}

/** The short ways to ask: the catalogue's, or the question from its first telling word to its last. */
export function alternatesOf(question: string, language: Language | undefined): string[] {
  const topic = topicOfHeading(question, phrasebookOf(language));
  if (topic && language) return commonQuestion(topic, language).alternates;
  const words = question.replace(/^¿|\s?\?$/g, '').split(' ');
  const isTelling = (word: string): boolean => !isStopWord(fold(word));
  const core = words.slice(words.findIndex(isTelling), words.findLastIndex(isTelling) + 1).join(' ');
  const isPhrase = /^[\p{L}\p{N} '’-]+$/u.test(core) && keyOf(core) !== keyOf(question);
  const isShort = countWords(core) >= 2 && countWords(core) <= MOST_SHORT_WORDS;
  // "kostet die Rücksendung" and "long does delivery take" are torn from their questions.
  const book = phrasebookOf(language);
  const isTorn = book.opens('is', core) || book.has('asks', core);
  return language && isPhrase && isShort && !isTorn && !NEGATION.test(question) ? [core] : [];
}

/** A question in the page's own words. */
export function askAsWorded(question: string, asked: number, language: Language | undefined): Asking {
  const topic = topicOfHeading(question, phrasebookOf(language));
  return {
    question,
    asked: topic && language ? commonQuestion(topic, language).asked : asked,
    alternates: alternatesOf(question, language),
  };
}

/** English asks for a policy by its name, how a process works, and what a thing is where the text defines it. */
export function askInPlainEnglish({ name, phrase }: Subject, text: string): Asking | undefined {
  const bare = phrase.replace(/^(?:the|your) /, '');
  const [, verb] =
    /^ (is|are) an? /.exec(
      text
        .replace(/^(?:The|Our) /, '')
        .toLowerCase()
        .replace(name.toLowerCase(), ''),
    ) ?? [];
  const question = verb
    ? `What ${verb} ${phrase}?`
    : /(?<! and .*)\bpolicy$/i.test(name)
      ? `What is your ${bare}?`
      : /\b(?:terms|conditions|rules)(?: of \w+)?$/i.test(name)
        ? `What are your ${bare}?`
        : /(?<!^the) process$/i.test(phrase)
          ? `How does ${phrase} work?`
          : undefined;
  return question ? { question, alternates: [bare], asked: FRAME_ASKED.rules } : undefined;
}

export function askTopic(id: TopicId, language: Language): Asking {
  const { question, alternates, asked } = commonQuestion(id, language);
  return { question, alternates, asked };
}

/** A plan or a product shows its price on a line of its own, however long its description. */
function isPriceTag(line: string): boolean {
  return countWords(line) <= PRICE_TAG_WORDS && findValues(line).some(({ kind }) => kind === 'money');
}

/** The frame that asks for what the thoughts give, and no more. */
export function frameFor(
  thoughts: Thought[],
  subject: Subject,
  language: Language,
  { isOffered, isRule }: Pick<Part, 'isOffered' | 'isRule'>,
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
  const isPolicy = book.has('policy', subject.name);
  const isBinding = book.has('obliges', text) || (isRule && !book.has('offers', text));
  if (isDense(count('money'), 30) && !(isRule && count('money') === 1))
    return count('money') > 2 ? 'prices' : 'price';
  if (count('money') <= 2 && !isRule && text.split('\n', 3).some(isPriceTag)) return 'price';
  if (isDense(count('hours', 'time'), isBinding ? 8 : 25)) return 'when';
  if (isDense(count('date'), 8)) return 'dates';
  if (
    !isPolicy &&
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
  const isWare =
    [head, subject.name.split(' ').at(-1)].some((word = '') => book.isOnly('wares', word)) && !isBrand;
  if (
    !isRule &&
    (isOffered || isWare || book.opens('weOffer', text)) &&
    !isOne &&
    !topicOfHeading(subject.name, book)
  )
    return 'offer';
  const isRuled = (isRule || isBinding) && !subject.phrase.startsWith('my ');
  return isRuled && !isPolicy && !book.isOnly('vague', head ?? '') ? 'rules' : 'about';
}

/** For thoughts without any subject. A question that asks for nothing in particular is a card's last resort. */
export function askInGeneral(
  thoughts: Thought[],
  language: Language,
  isLastResort: boolean,
): Asking | undefined {
  if (thoughts.every((thought) => isPriced(thought, 6))) return askTopic('prices', language);
  return isLastResort ? { question: PHRASING[language].general, asked: FRAME_ASKED.more } : undefined;
}
