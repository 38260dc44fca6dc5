import { toBlocks } from '../../reading/blocks.ts';
import { type HtmlElement, parseHtml } from '../../reading/tree.ts';
import { bareHeading } from '../../text/wording.ts';
import type { Branch } from './branches.ts';
import { findDetails, withoutLabels } from './details.ts';
import type { Naming } from './naming.ts';
import type { Part } from './part.ts';
import { addPart, type Place } from './place.ts';
import type { Context } from './subject.ts';
import { statingBlocks } from './substance.ts';
import { toThought } from './thoughts.ts';

/** Makes parts of a contact block's lines, and gives the other blocks. A stray number in a text is no such block. */
export function takeDetails(
  branch: Branch,
  blocks: HtmlElement[],
  { topic, subject }: Naming,
  place: Place,
): HtmlElement[] {
  const { book } = place;
  const { found, rest } = findDetails(blocks, book);
  const isContact = topic === 'contact' || topic === 'address' || book.isOnly('contact', branch.heading);
  const isAllDetails = !subject && !topic && rest.length === 0 && !found.has('hours');
  if (
    !book.language ||
    (topic && !isContact) ||
    !(isContact || isAllDetails || found.has('address') || found.size > 1 || place.isDetailsCard)
  )
    return blocks;
  const name = bareHeading(branch.heading);
  const isBranch = !isContact && branch !== place.root && (subject !== undefined || place.isDetailsCard);
  const owner = isBranch ? { name, phrase: name } : place.owner;
  for (const [detail, lines] of found) {
    const stated = withoutLabels(lines, detail, book);
    // A description is advertising too, and may end in a call.
    const kept = detail === 'about' ? statingBlocks(stated, book) : stated;
    if (kept.length === 0) continue;
    addPart(place, {
      heading: branch.heading,
      topic: detail,
      typed: true,
      owner,
      ...(owner && { needsOwner: true }),
      thoughts: [toThought(kept, place)],
    });
  }
  return rest;
}

const SELF_PORTRAITS: Part['topic'][] = ['why', 'history', 'mission'];

/** What a business says of itself often closes a page, and so runs on into its address and hours. */
export function withoutContactLines(part: Part, context: Context): Part {
  if (!SELF_PORTRAITS.includes(part.topic)) return part;
  const thoughts = part.thoughts.flatMap((thought) => {
    const { found, rest } = findDetails(toBlocks(parseHtml(thought.html)), context.book);
    if (found.size === 0) return [thought];
    const { html, text, quote, values } = toThought(rest, context);
    return text ? [{ ...thought, html, text, quote, values }] : [];
  });
  return { ...part, thoughts };
}
