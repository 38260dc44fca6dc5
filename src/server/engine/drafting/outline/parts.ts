import { textOf } from '../../reading/plain-text.ts';
import { element, type HtmlElement, isList } from '../../reading/tree.ts';
import { findValues } from '../../text/values/kinds.ts';
import { bareHeading, keyOf } from '../../text/wording.ts';
import { isAside } from '../checks.ts';
import type { TopicId } from '../questions/topics.ts';
import type { Branch } from './branches.ts';
import { takeDetails } from './detail-parts.ts';
import { topicOfHeading } from './heading-topic.ts';
import { isQuestion } from './held.ts';
import { labelled } from './labelled.ts';
import { headsRules, type Naming, nameOf, withoutEchoedTitle } from './naming.ts';
import { countWords, MOST_WORDS, type Part, type Thought } from './part.ts';
import { addPart, allBlocks, holdsQuestion, type Place, wordsUnder } from './place.ts';
import { withTermsAsHeadings } from './run-in-terms.ts';
import { endsWithColon, standAlone } from './stand-alone.ts';
import type { Context } from './subject.ts';
import { statingBlocks, withoutClosingCall } from './substance.ts';
import { toThought, toThoughts } from './thoughts.ts';

/** A home page is about the business, and the card of its details is made of labelled lines. */
export type CardKind = 'home' | 'details' | 'page';

/** Under these topics, headings are the points of one answer. */
const OF_POINTS: (TopicId | undefined)[] = [
  'why',
  'process',
  'start',
  'team',
  'timetable',
  'startDates',
  'area',
];
const OF_WARES: (TopicId | undefined)[] = ['services', 'courses', 'products'];
/** A section with fewer words is an entry in its parent's list. */
const ENTRY_WORDS = 22;
const FEWEST_FAQS = 3;
const MOST_CASE_WORDS = 3;

const isStatement = ({ blocks }: Branch): boolean => /\S+ \S+ \S+ \S+ \S+[.!]$/.test(textOf(blocks));
/** Headings with nothing under them are a list of names, where there are several. */
function ownBlocks({ blocks }: Branch, { book }: Place): HtmlElement[] {
  const bare = blocks.filter((block) => /^h\d$/.test(block.tag) && !isQuestion(textOf([block])));
  const list =
    bare.length >= 3
      ? [
          element(
            'ul',
            bare.map((block) => element('li', [textOf([block])])),
          ),
        ]
      : [];
  const others = blocks.filter((block) => !/^h\d$/.test(block.tag) || findValues(textOf([block])).length > 0);
  return standAlone([...others, ...list], book);
}

/** Whether the answer is given case by case, at too great a length for one: "Within the EU", "Within Canada". */
function hasCases(branch: Branch, place: Place): boolean {
  const { blocks, children } = branch;
  return (
    !place.isInFaq &&
    blocks.length === 0 &&
    children.length > 1 &&
    wordsUnder(branch) > MOST_WORDS &&
    children.every((child) => !holdsQuestion(child) && countWords(child.heading) <= MOST_CASE_WORDS)
  );
}

function addHeld(branch: Branch, held: string, place: Place, isCase = false): void {
  if (!isCase && hasCases(branch, place)) {
    for (const child of branch.children) {
      const name = bareHeading(child.heading);
      addHeld(child, held, { ...place, owner: { name, phrase: name } }, true);
    }
    return;
  }
  const isChapter = !place.isInFaq && wordsUnder(branch) > 2 * MOST_WORDS;
  const nested = branch.children.filter((child) => isChapter || holdsQuestion(child));
  const answering = branch.children.filter((child) => !nested.includes(child));
  const blocks = allBlocks({ ...branch, children: answering }).filter(
    (block) => !(/^h\d$/.test(block.tag) || (isQuestion(textOf([block])) && block === branch.blocks.at(-1))),
  );
  const alone = withoutClosingCall(standAlone(blocks, place.book), place.book);
  // An FAQ's answer is its owner's own, and stays whole. Elsewhere a question heads ordinary page text.
  const isOwn = place.isInFaq || countWords(textOf(alone)) <= MOST_WORDS;
  const stating = place.isInFaq ? [] : statingBlocks(alone, place.book);
  const hasPatter =
    stating.length > 0 &&
    (stating.length < alone.length || stating.some(isList) || endsWithColon(alone.at(-1)));
  const thoughts = isOwn
    ? [toThought(hasPatter ? stating : alone.length > 0 || !place.isInFaq ? alone : blocks, place)].filter(
        ({ text }) => text,
      )
    : toThoughts(statingBlocks(alone, place.book), place);
  const needsOwner = place.owner && (isCase || place.book.has('it', held) || countWords(held) === 1);
  addPart(place, { heading: branch.heading, held, thoughts, ...(needsOwner && { needsOwner: true }) });
  addPart(place, { heading: branch.heading, thoughts: visitAll(nested, {}, place) });
}

/** Gives the thoughts of those branches that make no part of their own. */
function visitAll(branches: Branch[], parent: Naming, outer: Place, mustJoin = false): Thought[] {
  const asked = branches.filter(({ heading }) => isQuestion(heading)).length;
  const place = {
    ...outer,
    isOffered: OF_WARES.includes(parent.topic),
    isInFaq: outer.isInFaq || (asked >= FEWEST_FAQS && asked * 2 >= branches.length),
  };
  const isShort = (branch: Branch): boolean => wordsUnder(branch) < ENTRY_WORDS;
  // A page's title or a policy's is too wide a question for sections that each make a statement.
  const isWide =
    !parent.topic &&
    (outer.isRule || branches.reduce((sum, one) => sum + wordsUnder(one), 0) * 2 > outer.words);
  const isEntry = (branch: Branch): boolean => isShort(branch) && !(isWide && isStatement(branch));
  const areEntries =
    Boolean(parent.topic ?? parent.subject) &&
    branches.filter(isEntry).length > Math.max(1, branches.length / 2);
  return branches.flatMap((branch) =>
    visit(branch, place, mustJoin || OF_POINTS.includes(parent.topic), areEntries),
  );
}

function visit(whole: Branch, outer: Place, mustJoin: boolean, isEntry: boolean): Thought[] {
  const { heading } = whole;
  const isPolicy = headsRules(heading, outer);
  const place = isPolicy ? { ...outer, isRule: true } : outer;
  const branch = isPolicy || place.book.isOnly('vague', heading) ? withTermsAsHeadings(whole) : whole;
  if (isAside(heading, place.book.language)) return [];
  const isLeadIn =
    heading.endsWith(':') && isList(branch.blocks[0]) && place.owner && !topicOfHeading(heading, place.book);
  const naming = isLeadIn ? {} : nameOf(heading, place);
  if (naming.held && branch.blocks.length + branch.children.length > 0) {
    addHeld(branch, naming.held, place);
    return [];
  }
  const at = place.parts.length;
  const isJoined = mustJoin || (isEntry && !naming.topic);
  const blocks = mustJoin
    ? ownBlocks(branch, place)
    : takeDetails(branch, ownBlocks(branch, place), naming, place);
  const owner =
    naming.subject ??
    (/^\p{Lu}\p{L}+$/u.test(heading) &&
    !(['vague', 'speaking', 'virtues'] as const).some((list) => place.book.has(list, heading))
      ? { name: heading, phrase: heading }
      : undefined);
  const isSameAsCard = keyOf(owner?.name ?? '') === keyOf(place.cardSubject?.name ?? '');
  const inner =
    owner &&
    !isPolicy &&
    !naming.topic &&
    !isSameAsCard &&
    (place.words < MOST_WORDS || wordsUnder(branch) < place.words * 0.8)
      ? { ...place, owner }
      : place;
  const thoughts = [
    ...toThoughts(statingBlocks(blocks, place.book), place),
    ...visitAll(branch.children, naming, inner, isJoined),
  ];

  if (!isJoined && (naming.topic || naming.subject)) {
    addPart(
      place,
      { heading, thoughts, ...naming, ...(place.owner && naming.topic && { needsOwner: true }) },
      at,
    );
    return [];
  }
  const [first] = thoughts;
  const needsLabel =
    isJoined ||
    /:$/.test(heading) ||
    (first && (first.shape !== 'prose' || !/[.!](?:\s|$)/.test(first.text)));
  return needsLabel && !isQuestion(heading) && !place.book.isOnly('vague', heading)
    ? labelled(heading, thoughts, place)
    : thoughts.map((thought) => ({
        ...thought,
        isStray: !isJoined && thought.shape === 'prose' && !place.book.isOnly('vague', heading),
      }));
}

export function toParts(whole: Branch, context: Context, kind: CardKind): Part[] {
  const { root: page, titles } =
    kind === 'details' ? { root: whole, titles: [] } : withoutEchoedTitle(whole, context);
  const root = kind === 'details' || titles.some(isQuestion) ? page : withTermsAsHeadings(page);
  const start: Place = {
    ...context,
    parts: [],
    isInFaq: false,
    root,
    isDetailsCard: kind === 'details',
    isRule: titles.some((title) => headsRules(title, context)),
    words: wordsUnder(root),
  };
  const names = titles.map((title) => nameOf(title, start));
  const naming: Naming =
    kind === 'home' && !start.isRule
      ? { topic: 'about' }
      : (names.find(({ held, topic }) => held ?? topic) ?? names.find(({ subject }) => subject) ?? {});
  const place = { ...start, cardSubject: naming.topic ? undefined : naming.subject };
  if (naming.held && !root.children.some(holdsQuestion)) {
    addHeld(root, naming.held, place);
    return place.parts;
  }
  const blocks = takeDetails(root, ownBlocks(root, place), kind === 'home' ? {} : naming, place);
  const at = place.parts.length;
  const thoughts = [
    ...toThoughts(statingBlocks(blocks, place.book), place),
    ...visitAll(root.children, kind === 'home' ? {} : naming, place),
  ];
  addPart(
    place,
    {
      heading: root.heading,
      thoughts,
      topic:
        naming.topic ??
        (!naming.subject &&
        kind === 'page' &&
        place.book.has('offers', thoughts[0]?.text ?? '') &&
        place.parts.length > 0
          ? 'about'
          : undefined),
      isWholeCard: place.parts.length === 0,
      subject: kind === 'home' ? undefined : naming.subject,
    },
    at,
  );
  return place.parts;
}
