import { toBlocks } from '../../reading/blocks.ts';
import { cutAt } from '../../reading/cut.ts';
import { htmlToText, textOf } from '../../reading/plain-text.ts';
import {
  type HtmlElement,
  type HtmlNode,
  parseHtml,
  rawText,
  toHtml,
  withChildren,
} from '../../reading/tree.ts';
import { detectLanguage } from '../../text/detect-language.ts';
import { sentenceBreaks } from '../../text/sentences.ts';
import { termSet } from '../../text/term-sets.ts';
import { contentTerms } from '../../text/words.ts';
import { standAlone } from '../outline/stand-alone.ts';
import { phrasebookOf } from '../phrasebook.ts';
import type { Enhancement, EnhanceRequest } from '../writer.ts';

/** A sentence with more of its words in the answer than this says what the answer says already. */
const SAID = 0.6;

/** The blocks without the sentences that `answer` has said in some words or other. */
function notYetSaid(blocks: HtmlNode[], answer: string): HtmlElement[] {
  const said = termSet(htmlToText(answer));
  const isFigure = (term: string): boolean => /\d/.test(term);
  const lacksFigures = ![...said].some(isFigure);
  const isNew = (nodes: HtmlNode[]): boolean => {
    const terms = contentTerms(textOf(nodes));
    if (lacksFigures && terms.some(isFigure)) return true;
    return terms.filter((term) => said.has(term)).length < terms.length * SAID;
  };
  return toBlocks(blocks).flatMap((block) => {
    if (block.tag !== 'p') return isNew([block]) ? [block] : [];
    const sentences = cutAt(block.children, sentenceBreaks(rawText(block.children))).filter(isNew);
    return sentences.length > 0 ? [withChildren(block, sentences.flat())] : [];
  });
}

/** Answers in the card's words. The owner's own words stay as they are, and get what the card adds to them. */
export function enhance({ question, answer, excerpt }: EnhanceRequest): Enhancement {
  if (!excerpt) return { answer: null, tags: [] };
  const book = phrasebookOf(detectLanguage(`${question}\n${htmlToText(excerpt)}`));
  const toAnswer = (kept: HtmlElement[]): string | null => toHtml(standAlone(kept, book)) || null;
  const blocks = parseHtml(excerpt);
  if (!answer) return { answer: toAnswer(toBlocks(blocks)), tags: [] };
  const own = answer.trimStart().startsWith('<') ? answer : `<p>${answer}</p>`;
  const added = toAnswer(notYetSaid(blocks, answer));
  return { answer: added ? own + added : answer, tags: [] };
}
