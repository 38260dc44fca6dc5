import type { Language } from '../../languages/language.ts';
import { splitSentences } from '../../text/sentences.ts';
import { countShared, termSet } from '../../text/term-sets.ts';
import { findValues } from '../../text/values/kinds.ts';
import { capitalise, keyOf } from '../../text/wording.ts';
import type { Part, Subject, Thought } from '../outline/part.ts';
import { PHRASING } from '../phrasebook.ts';
import { commonQuestion } from '../questions/catalogue.ts';
import { TOPICS, type Topic, type TopicId } from '../questions/topics.ts';
import { holdsHardFact, LEAST_SUBSTANCE, statesSomething, substanceIn, wordsIn } from './answers.ts';
import {
  ASKED,
  type Asking,
  askAsWorded,
  askInFrame,
  askInPlainEnglish,
  askTopic,
  frameFor,
  named,
} from './asking.ts';
import { holdsValue, type TopicFinder } from './find-topic.ts';

/** One answer is enough for these, however many pages give one. */
const ASKED_ONCE: TopicId[] = [
  'about',
  'why',
  'contact',
  'phone',
  'email',
  'address',
  'history',
  'quote',
  'mission',
];
/** Their answer differs from one product or service to the next. */
const OF_AN_ITEM: TopicId[] = [
  'prices',
  'process',
  'audience',
  'turnaround',
  'sessionLength',
  'timetable',
  'startDates',
  'ages',
  'classSize',
  'capacity',
  'beginners',
  'bring',
  'online',
];

const TAGLINE_WORDS = 10;

function askAboutTopic(
  id: TopicId,
  part: Part,
  language: Language,
  subject = part.owner ?? part.cardSubject,
): Asking {
  const plain = askTopic(id, language);
  const narrower =
    subject &&
    (id === 'prices' && (!part.needsOwner || /s$/.test(subject.name))
      ? askInFrame('prices', subject, language)
      : named(plain, subject, language));
  if (
    narrower &&
    (part.typed
      ? part.needsOwner
      : OF_AN_ITEM.includes(id) || (part.needsOwner && (TOPICS[id] as Topic).value))
  )
    return narrower;
  return ASKED_ONCE.includes(id) ? plain : { ...plain, narrower };
}

function askAboutSubject(
  subject: Subject,
  thoughts: Thought[],
  part: Part,
  language: Language,
): Asking | undefined {
  const { owner, cardSubject } = part;
  const frame = frameFor(thoughts, subject, language, part);
  // The vaguest question is also the one that any slogan would seem to answer.
  const isOnSubject =
    countShared(termSet(subject.name), termSet(thoughts.map(({ text }) => text).join(' '))) > 0;
  const hasFacts = thoughts.some(({ values, shape }) => values.length > 0 || shape !== 'prose');
  if (
    frame === 'about' &&
    !hasFacts &&
    (part.isTalkative ||
      substanceIn(thoughts) < (isOnSubject ? -0.5 : wordsIn(thoughts) <= TAGLINE_WORDS ? 1 : 0))
  )
    return undefined;
  const [{ text = '', turned = undefined } = {}] = thoughts;
  const plainer =
    frame === 'about' && language === 'en'
      ? (askInPlainEnglish(subject, text) ??
        (turned && thoughts.length === 1 ? askAsWorded(turned, ASKED.turned, language) : undefined))
      : undefined;
  const asking = plainer ?? askInFrame(frame, subject, language);
  const other = [owner, frame === 'about' ? undefined : cardSubject].find(
    (one) => one && keyOf(one.name) !== keyOf(subject.name),
  );
  return {
    ...asking,
    narrower: other
      ? named(asking, other, language)
      : holdsHardFact(thoughts)
        ? askInFrame('more', subject, language)
        : undefined,
  };
}

export function askFromHeading(part: Part, thoughts: Thought[], finder: TopicFinder): Asking | undefined {
  const { held, topic, subject, owner, language } = part;
  if (held) {
    const asking = askAsWorded(held, ASKED.held, language);
    const narrower =
      (owner ?? part.cardSubject) && named(asking, (owner ?? part.cardSubject) as Subject, language);
    return part.needsOwner && narrower ? narrower : { ...asking, narrower };
  }
  if (!language || !(part.typed || statesSomething(thoughts))) return undefined;
  const common = topic && commonQuestion(topic, language);
  if (
    common &&
    (part.typed || holdsValue(common, thoughts)) &&
    (finder.suits(common) ||
      !subject ||
      (!common.isOnlyForKinds &&
        (common.asked >= 6 || frameFor(thoughts, subject, language, part) === 'about')))
  ) {
    const asking = askAboutTopic(common.id, part, language);
    return {
      ...asking,
      narrower:
        asking.narrower ??
        (subject && !ASKED_ONCE.includes(common.id) && !part.typed
          ? askAboutSubject(subject, thoughts, part, language)
          : undefined),
    };
  }
  const isTagline = thoughts.every(
    ({ text, values, shape }) => shape === 'prose' && values.length === 0 && !/[.!\n]/.test(text),
  );
  return subject && !isTagline ? askAboutSubject(subject, thoughts, part, language) : undefined;
}

/** A time in a section on one class is no answer about opening hours, and the section's own topic is taken. */
export function askAboutStatement(id: TopicId, part: Part, language: Language): Asking | undefined {
  if (id === part.topic || (id === 'hours' && (part.topic ? part.topic !== 'about' : part.subject)))
    return undefined;
  return askAboutTopic(
    id,
    part,
    language,
    (part.topic ? undefined : part.subject) ?? part.owner ?? part.cardSubject,
  );
}

/** The question that a thought's own label or first sentence gives. */
export function askFromWording(thought: Thought, part: Part, language: Language): Asking | undefined {
  const { turned, subject, substance, isContinued } = thought;
  if (isContinued) return undefined;
  if (turned) return askAsWorded(turned, ASKED.turned, language);
  // "Payment is due monthly. A late one costs $25" gives no price of payment.
  if (
    !subject ||
    (frameFor([thought], subject, language, part) === 'price' &&
      !findValues(splitSentences(thought.text)[0] ?? '').some(({ kind }) => kind === 'money'))
  )
    return undefined;
  const isWorthAsking =
    frameFor([thought], subject, language, { isRule: part.isRule }) !== 'about' ||
    substance >= (part.topic === 'why' ? 2 : 1) * LEAST_SUBSTANCE;
  const asking = isWorthAsking
    ? askAboutSubject(subject, [thought], { ...part, isOffered: false }, language)
    : undefined;
  return asking && { ...asking, narrower: undefined };
}

/** For the second half of a long policy: "Refund: Is there anything else I should know?" */
export function askForMore(id: TopicId, language: Language): Asking | undefined {
  const [phrase = ''] = commonQuestion(id, language).alternates;
  const general = { question: PHRASING[language].general, asked: 1 };
  return ASKED_ONCE.includes(id) ? undefined : named(general, { name: capitalise(phrase), phrase }, language);
}
