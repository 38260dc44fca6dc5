import { countShared, termSet } from '../../text/term-sets.ts';
import { bareHeading } from '../../text/wording.ts';
import type { Branch } from './branches.ts';
import { turnHeading } from './english.ts';
import { topicOfHeading } from './heading-topic.ts';
import { heldQuestion, isQuestion } from './held.ts';
import { countWords, type Part } from './part.ts';
import type { Place } from './place.ts';
import { type Context, inSentenceCase, subjectOf, titleParts } from './subject.ts';

const MOST_POLICY_WORDS = 5;

export type Naming = Pick<Part, 'held' | 'topic' | 'subject'>;

export function nameOf(heading: string, place: Place): Naming {
  const { book } = place;
  const topic = topicOfHeading(heading, book);
  const held = heldQuestion(heading, book, place.isInFaq);
  if (
    !place.isInFaq &&
    (topic === 'why' || (book.language === 'en' && /^why (?:choose|\w+ (?:with|from))\b/i.test(heading)))
  )
    return { topic: 'why' };
  if (held) return { held };
  const turned =
    book.language === 'en' && !topic && !book.has('praise', heading)
      ? turnHeading(inSentenceCase(bareHeading(heading), place))
      : undefined;
  return turned ? { held: turned } : { topic, subject: subjectOf(heading, place) };
}

export function headsRules(heading: string, { book }: Context): boolean {
  return !isQuestion(heading) && countWords(heading) <= MOST_POLICY_WORDS && book.has('policy', heading);
}

/** A page's first heading mostly says again what its title says, and the text around it is one introduction. */
export function withoutEchoedTitle(root: Branch, context: Context): { root: Branch; titles: string[] } {
  const [first, ...others] = root.children;
  const titles = [root.heading, ...titleParts(root.heading)];
  const terms = termSet(first?.heading ?? '');
  const echoes =
    first &&
    !isQuestion(first.heading) &&
    terms.size > 0 &&
    countShared(terms, termSet(root.heading)) >= terms.size * 0.6;
  const isOwnTopic = first && topicOfHeading(first.heading, context.book) && others.length > 0;
  if (!echoes || isOwnTopic) return { root, titles };
  return {
    root: { ...root, blocks: [...root.blocks, ...first.blocks], children: [...first.children, ...others] },
    titles: [first.heading, ...titles],
  };
}
