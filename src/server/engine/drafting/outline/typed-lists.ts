import { joinLines, splitLines } from '../../reading/blocks.ts';
import { cutAt } from '../../reading/cut.ts';
import { element, type HtmlElement, rawText, withChildren } from '../../reading/tree.ts';

/** A tick or a cross says something, so it is none. Word writes its second level with the letter o. */
const BULLET = /^\s*(?:[•●○◦▪■►▶➢➤‣]\ufe0f?\s*|[-–*·]\s+(?=\p{L})|o\s+(?=\p{Lu}\p{Ll}+ \p{Ll}))(?=\S)/u;
/** These also open a speaker's name, a footnote or a Portuguese sentence, so it takes two lines to make a list. */
const DOUBTFUL = /^\s*[-–*·o]/;

function bulletOf(line: HtmlElement | undefined): string {
  return (line?.tag === 'p' && BULLET.exec(rawText(line.children))?.[0]) || '';
}

/** Some lists are typed with a bullet beside their own. */
function withoutSecondBullets(block: HtmlElement): HtmlElement {
  if (block.tag !== 'ul') return block;
  return withChildren(
    block,
    block.children.map((item) => {
      const [bullet] = BULLET.exec(rawText([item])) ?? [];
      if (typeof item === 'string' || !bullet || DOUBTFUL.test(bullet)) return item;
      return withChildren(item, cutAt(item.children, [bullet.length])[1] ?? []);
    }),
  );
}

/** Lines that were typed with a bullet in front become the items of a real list. */
export function withTypedLists(blocks: HtmlElement[]): HtmlElement[] {
  const lines = blocks.map(withoutSecondBullets).flatMap((block) => {
    const own = block.tag === 'p' ? splitLines(block) : [];
    return (own.some(bulletOf) ? own : [block]).map((line) => ({ line, block }));
  });
  const runs: { block: HtmlElement | undefined; lines: HtmlElement[] }[] = [];
  for (const [at, { line, block }] of lines.entries()) {
    const bullet = bulletOf(line);
    const hasSibling = [at - 1, at + 1].some((near) => bulletOf(lines[near]?.line).trim() === bullet.trim());
    const isItem = bullet !== '' && (hasSibling || !DOUBTFUL.test(bullet));
    const owner = isItem ? undefined : block;
    if (runs.length === 0 || runs.at(-1)?.block !== owner) runs.push({ block: owner, lines: [] });
    runs.at(-1)?.lines.push(isItem ? element('li', cutAt(line.children, [bullet.length])[1] ?? []) : line);
  }
  return runs.map(({ block, lines }) =>
    block ? withChildren(block, joinLines(lines)) : element('ul', lines),
  );
}
