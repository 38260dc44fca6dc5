import { textOf } from '../../reading/plain-text.ts';
import { element, type HtmlElement } from '../../reading/tree.ts';
import type { Branch } from './branches.ts';
import { isQuestion } from './held.ts';
import { countWords, type Part, type Subject } from './part.ts';
import type { Context } from './subject.ts';

/** Where in the card a branch is. */
export interface Place extends Context {
  parts: Part[];
  owner?: Subject;
  cardSubject?: Subject;
  isInFaq: boolean;
  root: Branch;
  isDetailsCard: boolean;
  isOffered?: boolean;
  isRule?: boolean;
  /** How many the whole card has. */
  words: number;
}

export function allBlocks({ blocks, children }: Branch): HtmlElement[] {
  return [
    ...blocks,
    ...children.flatMap((child) => [element('p', [element('strong', [child.heading])]), ...allBlocks(child)]),
  ];
}

export const wordsUnder = (branch: Branch): number => countWords(textOf(allBlocks(branch)));
export const holdsQuestion = ({ heading, children }: Branch): boolean =>
  isQuestion(heading) || children.some(holdsQuestion);

export function addPart(place: Place, part: Omit<Part, 'language'>, at = place.parts.length): void {
  const { book, owner, cardSubject, isOffered, isRule } = place;
  if (part.thoughts.length > 0)
    place.parts.splice(at, 0, { language: book.language, owner, cardSubject, isOffered, isRule, ...part });
}
