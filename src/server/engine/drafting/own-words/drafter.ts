import { groupBy } from '../../group-by.ts';
import type { Language } from '../../languages/language.ts';
import type { Models } from '../../models/models.ts';
import { passesChecks } from '../checks.ts';
import { MOST_WORDS, type Part, type Thought } from '../outline/part.ts';
import { phrasebookOf } from '../phrasebook.ts';
import { commonQuestion } from '../questions/catalogue.ts';
import type { BusinessKind } from '../questions/topics.ts';
import type { Draft } from '../writer.ts';
import { createGroups, fill, type Groups, holdsHardFact, isFactual, toDraft, wordsIn } from './answers.ts';
import { ASKED, type Asking, askAsWorded, askInFrame, askInGeneral, named } from './asking.ts';
import { askAboutStatement, askForMore, askFromHeading, askFromWording } from './choose-question.ts';
import { createTopicFinder, holdsValue } from './find-topic.ts';
import { draftStrays, introductionIn } from './home-page.ts';
import { draftSellingPoints } from './selling-points.ts';
import { withoutTalk } from './talk.ts';

export interface Drafter {
  /** Gives every thought of a part that states something a place in some draft, as far as a question fits. */
  fromPart(part: Part): Promise<Draft[]>;
  /** The common questions that single statements answer. */
  fromStatements(parts: Part[]): Promise<Draft[]>;
}

const NEARLY_AS_SURE = 0.7;
const MOST_JOINED = 3;

/** Each paragraph under "Terms" or "House rules" settles a thing of its own. */
function isPolicy({ topic, held, heading, language, thoughts }: Part): boolean {
  return !topic && !held && thoughts.length > 1 && phrasebookOf(language).has('policy', heading);
}

/** Before a policy's sections stands what the policy is for, which nobody asks. */
function withoutPreamble(thoughts: Thought[], language: Language | undefined): Thought[] {
  return thoughts.filter(
    ({ values, text }) =>
      values.some((kind) => kind !== 'link') || phrasebookOf(language).has('obliges', text),
  );
}

/** Whether its heading says too little to be the one question for all that it holds. */
function isLoose(part: Part): boolean {
  const { held, typed, topic, subject, cardSubject, thoughts } = part;
  if (held || typed || topic) return topic === 'about';
  const hasTopics = thoughts.filter((thought) => thought.topic).length > 1;
  return (
    !subject ||
    isPolicy(part) ||
    hasTopics ||
    wordsIn(thoughts) > MOST_WORDS ||
    subject.name === cardSubject?.name
  );
}

/** Adds each thought that gets a question to its group, with the rest of its paragraph. Gives the others. */
async function place(
  thoughts: Thought[],
  groups: Groups,
  ask: (thought: Thought) => Promise<Asking | undefined>,
): Promise<Thought[]> {
  const others: Thought[] = [];
  let asking: Asking | undefined;
  for (const thought of thoughts) {
    asking = thought.isContinued ? asking : await ask(thought);
    if (!asking || !groups.add(asking, thought)) others.push(thought);
  }
  return others;
}

/** What is left gets a draft only if it is full of facts, or all that the card has. Only a policy gets a second. */
function draftRest(left: Thought[], part: Part, language: Language, hasMain: boolean): Draft[] {
  if (part.topic === 'about') return draftStrays(left, language);
  const subject = part.subject ?? part.owner;
  const facts = left.filter(isFactual);
  const [rest] = fill(
    facts.length > 0 || !part.isWholeCard ? facts : left.filter(({ substance }) => substance > 0),
  );
  if (rest.length === 0 || (hasMain && !(part.isRule && holdsHardFact(rest)))) return [];
  if (hasMain && !subject) {
    const asking = part.topic && askForMore(part.topic, language);
    return asking ? [toDraft(asking, rest)] : [];
  }
  const asking = subject
    ? askInFrame(hasMain ? 'more' : 'about', subject, language)
    : askInGeneral(rest, language, Boolean(part.isWholeCard));
  return asking ? [toDraft(asking, rest)] : [];
}

export function createDrafter(models: Models, kinds: BusinessKind[], signal?: AbortSignal): Drafter {
  const finder = createTopicFinder(models, kinds);

  async function askCatalogue(thought: Thought, part: Part, language: Language): Promise<Asking | undefined> {
    signal?.throwIfAborted();
    const isLabelled = thought.topic && holdsValue(commonQuestion(thought.topic, language), [thought]);
    const id = isLabelled
      ? thought.topic
      : thought.isMixed
        ? undefined
        : (await finder.find(thought, language))?.topic.id;
    return id && askAboutStatement(id, part, language);
  }

  async function checked(drafts: Draft[], language: Language): Promise<Draft[]> {
    const passed: Draft[] = [];
    for (const draft of drafts) if (await passesChecks(draft, language, models)) passed.push(draft);
    return passed;
  }

  return {
    async fromPart(whole) {
      const part = await withoutTalk(whole, models);
      const { language } = part;
      const groups = createGroups();
      const pieces = part.thoughts.filter(({ range }) => range);
      let thoughts = part.thoughts.filter(({ range }) => !range);
      if (language && isLoose(part)) {
        thoughts = await place(
          thoughts,
          groups,
          async (thought) =>
            (await askCatalogue(thought, part, language)) ??
            (isPolicy(part) ? askFromWording(thought, part, language) : undefined),
        );
      }

      if (isPolicy(part) && part.isWholeCard === false) thoughts = withoutPreamble(thoughts, language);
      const first =
        part.topic === 'about' ? await introductionIn({ ...part, thoughts }, models) : fill(thoughts)[0];
      const others = thoughts.filter((thought) => !first.includes(thought));
      // Beside a long price list, its introduction is no answer of its own.
      const isAnswer =
        first.length > 0 && (pieces.length === 0 || first.some(({ values }) => values.length > 0));
      const main = isAnswer ? askFromHeading(part, first, finder) : undefined;
      const drafts = main ? [toDraft(main, first)] : [];
      for (const piece of pieces) {
        const asking =
          askFromHeading(part, [piece], finder) ?? (language && askInGeneral([piece], language, true));
        if (asking && piece.range)
          drafts.push(toDraft(named(asking, { name: piece.range, phrase: '' }, language), [piece]));
      }
      if (!language) return drafts;

      const left = await place(main ? others : thoughts, groups, async (thought) => {
        const asking =
          (isLoose(part) ? undefined : await askCatalogue(thought, part, language)) ??
          askFromWording(thought, part, language);
        return asking?.question === main?.question ? undefined : asking;
      });
      const madeUp = [...groups.drafts(), ...draftRest(left, part, language, main !== undefined)];
      return [...drafts, ...(await checked(madeUp, language))];
    },

    async fromStatements(parts) {
      const found: { asking: Asking; thought: Thought; score: number }[] = [];
      for (const part of parts) {
        const { language } = part;
        if (!language) continue;
        for (const thought of (await withoutTalk(part, models)).thoughts) {
          signal?.throwIfAborted();
          const match = await finder.find(thought, language);
          const turned =
            thought.substance >= 1 && !thought.isContinued && thought.turned
              ? askAsWorded(thought.turned, ASKED.turned, language)
              : undefined;
          const asking = match ? askAboutStatement(match.topic.id, part, language) : turned;
          if (!asking) continue;
          const [whole] = thought.whole
            ? (await withoutTalk({ ...part, thoughts: [thought.whole] }, models)).thoughts
            : [];
          found.push({
            asking: { ...asking, narrower: undefined },
            thought: whole?.text.startsWith(thought.text) ? whole : thought,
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
      const drafts = await checked(groups.drafts(), parts[0]?.language ?? 'en');
      return [...drafts, ...draftSellingPoints(parts, drafts)];
    },
  };
}
