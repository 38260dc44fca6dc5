import { leadingBold, toBlocks } from '../../reading/blocks.ts';
import { cutAt } from '../../reading/cut.ts';
import { textOf } from '../../reading/plain-text.ts';
import { type HtmlElement, rawText } from '../../reading/tree.ts';
import { bareHeading } from '../../text/wording.ts';
import type { Branch } from './branches.ts';
import { endsWithColon } from './stand-alone.ts';
import { SENTENCE_END } from './substance.ts';

const TERM = /^\s*((?:\d{1,2}[.)] )?\p{Lu}[^.:!?\n]{2,60})[.:][\s:]+(?=\p{Lu}|\d)/u;
const FEWEST_TERMS = 2;

/** A paragraph as pieces that each start at a bold word after a sentence's end. */
function cutAtBold(block: HtmlElement): HtmlElement[] {
  if (block.tag !== 'p') return [block];
  const starts: number[] = [];
  let before = '';
  for (const [at, node] of block.children.entries()) {
    const next = block.children.slice(at, at + 2);
    if (/[.!]\s*$/.test(before) && leadingBold([node]) && TERM.test(rawText(next)))
      starts.push(before.length);
    before += rawText([node]);
  }
  return starts.length > 0 ? cutAt(block.children, starts).flatMap(toBlocks) : [block];
}

function toTerm(block: HtmlElement): Branch | undefined {
  const [opening, term = ''] = (block.tag === 'p' && TERM.exec(rawText(block.children))) || [];
  if (!opening || bareHeading(leadingBold(block.children).trim()) !== bareHeading(term)) return undefined;
  const blocks = toBlocks(cutAt(block.children, [opening.length])[1] ?? []);
  const text = textOf(blocks);
  return SENTENCE_END.test(text) || text.endsWith(':') ? { heading: term, blocks, children: [] } : undefined;
}

/** The branch with a heading for each paragraph such as "**Deposits.** A deposit is due…". */
export function withTermsAsHeadings(branch: Branch): Branch {
  const blocks: HtmlElement[] = [];
  const terms: Branch[] = [];
  let open: HtmlElement[] = blocks;
  for (const block of branch.blocks.flatMap(cutAtBold)) {
    const term = toTerm(block);
    if (term) {
      terms.push(term);
      open = term.blocks;
    } else open.push(block);
  }
  if (terms.length < FEWEST_TERMS) return branch;
  // Where every term has one paragraph, those after the last one are the branch's own again.
  if (terms.slice(0, -1).every((term) => term.blocks.length === 1) && !endsWithColon(open[0]))
    blocks.push(...open.splice(1));
  return { ...branch, blocks, children: [...terms, ...branch.children] };
}
