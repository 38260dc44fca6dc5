import { groupBy } from '../../group-by.ts';
import type { Language } from '../../languages/language.ts';
import type { Models } from '../../models/models.ts';
import { keyOf } from '../../text/wording.ts';
import { MOST_WORDS, type Part, type Subject, type Thought } from '../outline/part.ts';
import { commonQuestion } from '../questions/catalogue.ts';
import { type BusinessKind, TOPICS, type Topic, type TopicId } from '../questions/topics.ts';
import type { Draft } from '../writer.ts';
import {
  createGroups,
  fill,
  LEAST_SUBSTANCE,
  statesSomething,
  substanceIn,
  toDraft,
  wordsIn,
} from './answers.ts';
import { ASKED, type Asking, askInFrame, askInGeneral, askTopic, frameFor, named } from './asking.ts';
import { createTopicFinder, holdsValue, type TopicFinder } from './find-topic.ts';

export interface Drafter {
  /** Gives every thought of a part that states something a place in some draft, as far as a question fits. */
  fromPart(part: Part): Promise<Draft[]>;
  /** The common questions that single statements answer. */
  fromStatements(parts: Part[]): Promise<Draft[]>;
}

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
const NEARLY_AS_SURE = 0.7;
const MOST_JOINED = 3;

function askAboutTopic(
  id: TopicId,
  part: Part,
  language: Language,
  subject = part.owner ?? part.cardSubject,
): Asking {
  const plain = askTopic(id, language);
  const narrower =
    subject && (id === 'prices' ? askInFrame('prices', subject, language) : named(plain, subject, language));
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
  { owner, cardSubject, isOffered }: Part,
  language: Language,
): Asking {
  const asking = askInFrame(frameFor(thoughts, subject, language, isOffered), subject, language);
  const other = [owner, cardSubject].find((one) => one && keyOf(one.name) !== keyOf(subject.name));
  return {
    ...asking,
    narrower: other ? named(asking, other, language) : askInFrame('more', subject, language),
  };
}

function askFromHeading(part: Part, thoughts: Thought[], finder: TopicFinder): Asking | undefined {
  const { held, topic, subject, owner, language } = part;
  if (held) {
    const asking = { question: held, asked: ASKED.held };
    const narrower =
      (owner ?? part.cardSubject) && named(asking, (owner ?? part.cardSubject) as Subject, language);
    return part.needsOwner && narrower ? narrower : { ...asking, narrower };
  }
  if (!language || !(part.typed || statesSomething(thoughts))) return undefined;
  const common = topic && commonQuestion(topic, language);
  if (
    common &&
    (part.typed || holdsValue(common, thoughts)) &&
    (finder.suits(common) || !subject || (common.asked >= 6 && topic !== 'insurance'))
  ) {
    const asking = askAboutTopic(common.id, part, language);
    return {
      ...asking,
      narrower:
        asking.narrower ??
        (subject && !ASKED_ONCE.includes(common.id) && !part.typed
          ? askInFrame('more', subject, language)
          : undefined),
    };
  }
  return subject && askAboutSubject(subject, thoughts, part, language);
}

/** A time in a section on one class is no answer about opening hours, and the section's own topic is taken. */
function askAboutStatement(id: TopicId, part: Part, language: Language): Asking | undefined {
  if (id === part.topic || (id === 'hours' && (part.topic ? part.topic !== 'about' : part.subject)))
    return undefined;
  return askAboutTopic(
    id,
    part,
    language,
    (part.topic ? undefined : part.subject) ?? part.owner ?? part.cardSubject,
  );
}

function askFromWording(thought: Thought, part: Part, language: Language): Asking | undefined {
  const { turned, subject, substance } = thought;
  if (turned) return { question: turned, asked: ASKED.turned };
  if (!subject) return undefined;
  const isWorthAsking =
    frameFor([thought], subject, language) !== 'about' ||
    substance >= (part.topic === 'why' ? 2 : 1) * LEAST_SUBSTANCE;
  return isWorthAsking
    ? askAboutSubject(subject, [thought], { ...part, isOffered: false }, language)
    : undefined;
}

export function createDrafter(models: Models, kinds: BusinessKind[], signal?: AbortSignal): Drafter {
  const finder = createTopicFinder(models, kinds);

  async function askCatalogue(thought: Thought, part: Part, language: Language): Promise<Asking | undefined> {
    signal?.throwIfAborted();
    const isLabelled = thought.topic && holdsValue(commonQuestion(thought.topic, language), [thought]);
    const id = isLabelled ? thought.topic : (await finder.find(thought, language))?.topic.id;
    return id && askAboutStatement(id, part, language);
  }

  return {
    async fromPart(part) {
      const { language, subject } = part;
      const groups = createGroups();
      let thoughts = part.thoughts;
      // "What should I know about X?" is the last resort for a text that says several things.
      const isLoose =
        !part.held &&
        !part.typed &&
        (part.topic
          ? part.topic === 'about'
          : !subject || wordsIn(thoughts) > MOST_WORDS || subject.name === part.cardSubject?.name);
      if (language && isLoose) {
        thoughts = [];
        for (const thought of part.thoughts) {
          const asking = await askCatalogue(thought, part, language);
          if (!asking || !groups.add(asking, thought)) thoughts.push(thought);
        }
      }
      const [first, others] = fill(thoughts);
      const main = first.length > 0 ? askFromHeading(part, first, finder) : undefined;
      const drafts = main ? [toDraft(main, first)] : [];
      if (!language) return drafts;

      const left: Thought[] = [];
      for (const thought of main ? others : thoughts) {
        const asking =
          (isLoose ? undefined : await askCatalogue(thought, part, language)) ??
          askFromWording(thought, part, language);
        const isPlaced = asking && asking.question !== main?.question && groups.add(asking, thought);
        if (!isPlaced && thought.substance >= (main ? LEAST_SUBSTANCE : 1)) left.push(thought);
      }
      drafts.push(...groups.drafts());

      const [rest] = fill(left);
      const about = subject ?? part.owner;
      if (substanceIn(rest) >= (drafts.length > 0 ? 2 : 1) * LEAST_SUBSTANCE)
        drafts.push(
          toDraft(
            about ? askInFrame(main ? 'more' : 'about', about, language) : askInGeneral(rest, language),
            rest,
          ),
        );
      return drafts;
    },

    async fromStatements(parts) {
      const found: { asking: Asking; thought: Thought; score: number }[] = [];
      for (const part of parts) {
        const { language } = part;
        if (!language) continue;
        for (const thought of part.thoughts) {
          signal?.throwIfAborted();
          const match = await finder.find(thought, language);
          const turned =
            thought.substance >= 1 && thought.turned
              ? { question: thought.turned, asked: ASKED.turned }
              : undefined;
          const asking = match ? askAboutStatement(match.topic.id, part, language) : turned;
          if (asking)
            found.push({
              asking: { ...asking, narrower: undefined },
              thought: thought.whole ?? thought,
              score: match?.score ?? 0,
            });
        }
      }
      const groups = createGroups();
      for (const rivals of groupBy(found, ({ asking }) => [asking.question]).values()) {
        const least = Math.max(...rivals.map(({ score }) => score)) - NEARLY_AS_SURE;
        for (const { asking, thought } of rivals.filter(({ score }) => score >= least).slice(0, MOST_JOINED))
          groups.add(asking, thought);
      }
      return groups.drafts();
    },
  };
}
