import { toBlocks } from '../../reading/blocks.ts';
import { textOf } from '../../reading/plain-text.ts';
import { element, type HtmlElement, parseHtml } from '../../reading/tree.ts';
import { isCaveat } from '../../text/caveats.ts';
import { countShared, termSet } from '../../text/term-sets.ts';
import { countWords, type Part, type Thought } from './part.ts';
import { endsWithColon } from './stand-alone.ts';
import type { Context } from './subject.ts';
import { SENTENCE_END } from './substance.ts';
import { statementsOf, toThought } from './thoughts.ts';

const WORDS = { fewest: 3, line: 7, most: 70 };

/** The items of a list with a lead-in can't be read without it: "You may not: …". */
function paragraphsOf(html: string): HtmlElement[] {
  return toBlocks(parseHtml(html)).flatMap((block, at, all) => {
    if (endsWithColon(all[at - 1])) return [];
    if (block.tag !== 'ul') return block.tag === 'p' ? [block] : [];
    return block.children.flatMap((item) =>
      typeof item === 'string' ? [] : toBlocks(item.children).slice(0, 1),
    );
  });
}

function toStatementThoughts(paragraph: HtmlElement, context: Context): Thought[] {
  const statements = statementsOf(paragraph, context);
  return statements.flatMap((nodes, at) => {
    const text = textOf(nodes);
    const words = countWords(text);
    if (
      words < WORDS.fewest ||
      words > WORDS.most ||
      !(SENTENCE_END.test(text) || (words > WORDS.line && /\d/.test(text) && !/[:\n]/.test(text))) ||
      context.book.opens('leansBack', text)
    )
      return [];
    const whole = [...nodes];
    for (const more of statements.slice(at + 1)) {
      const next = textOf(more);
      const goesOn =
        countShared(termSet(text), termSet(next)) > 0 || (whole.length === nodes.length && isCaveat(next));
      if (!goesOn || countWords(textOf([...whole, ...more])) > WORDS.most) break;
      whole.push(...more);
    }
    return [
      {
        ...toThought([element('p', nodes)], context),
        isContinued: at > 0 && text.startsWith('If '),
        ...(whole.length > nodes.length && { whole: toThought([element('p', whole)], context) }),
      },
    ];
  });
}

/** The parts again, with a thought for each statement. One sentence of a section may answer a question of its own. */
export function toStatements(parts: Part[], context: Context): Part[] {
  return parts
    .filter(({ typed, held, thoughts, language }) => language && !typed && (!held || thoughts.length > 1))
    .map((part) => ({
      ...part,
      thoughts: part.thoughts
        .flatMap(({ html }) => paragraphsOf(html))
        .flatMap((paragraph) => toStatementThoughts(paragraph, context)),
    }))
    .filter(({ thoughts }) => thoughts.length > 0);
}
