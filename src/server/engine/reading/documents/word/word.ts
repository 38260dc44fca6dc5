import { strToU8, type Zippable, zipSync } from 'fflate';
import type { Converted, LeftOut } from '../../left-out.ts';
import { type HtmlElement, rawText, toHtml } from '../../tree.ts';
import { allOf, localName, type OfficeFile, openOffice, parseXml } from '../office.ts';
import { asShown } from './as-shown.ts';
import { createListStyles } from './lists.ts';
import { createCounter } from './numbering.ts';
import { readStyles } from './styles.ts';

const TEXT_ROOTS = ['document', 'footnotes', 'endnotes'];

async function read(file: OfficeFile): Promise<Converted> {
  const { default: mammoth } = await import('mammoth');
  const parts = file.names
    .filter((name) => /^(?!word\/glossary\/).*\.(?:xml|rels)$/i.test(name))
    .map((name) => ({ name, root: parseXml(file.part(name)) }));
  const rootsOf = (...wanted: string[]): HtmlElement[] =>
    parts.map(({ root }) => root).filter(({ tag }) => wanted.includes(localName(tag)));
  const rootOf = (name: string): HtmlElement => rootsOf(name)[0] ?? parseXml(new Uint8Array());

  const leftOut: LeftOut[] = [];
  const styles = readStyles(rootOf('styles'));
  const lists = createListStyles();
  const shown: Zippable = {};
  for (const { name, root } of parts) {
    const isText = TEXT_ROOTS.includes(localName(root.tag));
    const count = isText && createCounter(rootOf('numbering'), styles);
    // Numbers are counted here, so mammoth gets none.
    const kept = localName(root.tag) === 'numbering' ? { ...root, children: [] } : root;
    shown[name] = strToU8(toHtml([count ? asShown(root, { styles, count, lists, leftOut }) : kept]));
  }
  if (rootsOf('hdr', 'ftr').some((root) => /\p{L}{2}.*\p{L}{5}/u.test(rawText(allOf(root, 't')))))
    leftOut.push({ kind: 'pageMargin' });

  const { value } = await mammoth.convertToHtml(
    { buffer: Buffer.from(zipSync(shown, { level: 0 })) },
    { styleMap: ["p[style-name='Title'] => h1:fresh", ...lists.styleMap()] },
  );
  const html = value
    // The arrow that leads back from a footnote is a link within the document, which a card does not keep.
    .replace(/ ?<a href="#(?:foot|end)note-ref-\d+">↑<\/a>/g, '')
    .replace(/<input type="checkbox"( checked="checked")? \/>/g, (_, ticked) => (ticked ? '☒ ' : '☐ '));
  return { html, leftOut };
}

export function readWord(bytes: Uint8Array): Promise<Converted> {
  return openOffice(bytes, 'Word file', read);
}
