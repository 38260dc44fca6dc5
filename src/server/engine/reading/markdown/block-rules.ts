import { escapeHtml } from '../../../../contract/escape-html.ts';
import { calloutKindOf } from './callouts.ts';
import { codeBlock, readComponent } from './components.ts';
import { blockElement, comment, moduleLines } from './jsx.ts';
import { blocks, enclosed, indentedAfter, line, type Rule } from './reading.ts';
import type { Fields } from './script.ts';

/** A value without a name is filed under the empty one. */
export function propsIn(text: string): Fields {
  const pairs = text.matchAll(/(?:([\w-]+)=)?(?:"([^"]*)"|'([^']*)'|([^\s"']+))/g);
  return Object.fromEntries(Array.from(pairs, ([, name = '', a, b, c]) => [name, a ?? b ?? c]));
}

const DIRECTIVE = { opens: '^[ \\t]*:{3,}[ \\t]*[a-zA-Z]', closes: '(?<!\\S):{3,}[ \\t]*$', never: '(?!)' };

/** Where one end serves two nested openings, Docusaurus closes both with it. */
function untilEnd(input: string, from: number): { inner: string; raw: string } {
  return (
    enclosed(input, from, DIRECTIVE.opens, DIRECTIVE.closes) ??
    enclosed(input, from, DIRECTIVE.never, DIRECTIVE.closes) ?? { inner: input.slice(from), raw: input }
  );
}

/** Docusaurus: `:::tip[Title]` or `:::tip Title`, up to `:::`. */
const directive: Rule = {
  opening: /^[ \t]*:{3,}[ \t]*([a-z][\w-]*)(?:\[(.*)\])?(?:\{(.*)\})?(.*)/i,
  read({ input, 0: opening, 1: name = '', 2: label, 3: attributes = '', 4: rest = '' }, lexer, reading) {
    const oneLine = /^(.*?):{3,}\s*$/.exec(rest)?.[1];
    const { inner, raw } =
      oneLine === undefined ? untilEnd(input, opening.length) : { inner: oneLine, raw: opening };
    const props = { title: label ?? (oneLine === undefined ? rest.trim() : ''), ...propsIn(attributes) };
    return { raw, pieces: readComponent({ name, props, inner }, lexer, reading) };
  },
};

/** MkDocs: `!!! note "Title"`, the folded `??? note` and the tab `=== "Title"`, each over indented lines. */
const admonition: Rule = {
  opening: /^( *)(?:(!!!|\?\?\?\+?) ?([\w-]+)([^"\n]*)(?:"(.*)")?|===[!+]{0,2} +"(.*)")[ \t]*(?=\n|$)/,
  read(opening, lexer, reading) {
    const [first, indent = '', mark, type = '', words = '', quoted, tab] = opening;
    const inner = indentedAfter(opening, indent.length + 2);
    if (!inner && (tab ?? quoted) === undefined && !calloutKindOf(type)) return undefined;
    const name = mark ? (mark === '!!!' ? 'admonition' : 'details') : 'tab';
    const ownName = `${type.charAt(0).toUpperCase()}${type.slice(1)}`;
    // The name is the title, which a callout of that very kind needs none of.
    const unquoted = words.replace(/\binline(?: end)?|\bannotate/g, '').trim();
    const title =
      tab ?? quoted ?? (unquoted || (name === 'admonition' && calloutKindOf(type) === type ? '' : ownName));
    return {
      raw: first + inner,
      pieces: readComponent({ name, props: { type, title }, inner }, lexer, reading),
    };
  },
};

/** MkDocs: `/// note | Title`, with indented options, up to `///`. */
const slashedBlock: Rule = {
  opening: /^[ \t]*\/{3,} *([a-z][\w-]*) *(?:\|(.*))?((?:\n {4}\w+:.*)*)(?=\n)/,
  read({ input, 0: opening, 1: name = '', 2: title = '', 3: options = '' }, lexer, reading) {
    const whole = enclosed(input, opening.length, '^[ \\t]*/{3,} *[a-z]', '^[ \\t]*/{3,}[ \\t]*$');
    const props = { title: title.trim(), type: /type: *(\w+)/.exec(options)?.[1] };
    return (
      whole && { raw: whole.raw, pieces: readComponent({ name, props, inner: whole.inner }, lexer, reading) }
    );
  },
};

/** These may have a caption and an end tag, or neither. A caption reads as well as the next paragraph. */
const END_IS_OPTIONAL = new Set(['embed', 'file']);

/** GitBook: `{% hint style="info" %}`, up to `{% endhint %}`. */
export const templateTag: Rule = {
  opening: /^[ \t]*\{%-?\s*(\/?[\w-]+)((?:[^%]|%(?!\})){0,2000}?)-?%\}/,
  read({ input, 0: opening, 1: name = '', 2: attributes = '' }, lexer, reading) {
    if (/^(?:end|\/)/.test(name)) return { raw: opening, pieces: [] };
    const isClosed = reading.closed.has(name) && !END_IS_OPTIONAL.has(name);
    const { inner, raw } = (isClosed &&
      enclosed(input, opening.length, `\\{%-?\\s*${name}\\s`, `\\{%-?\\s*(?:end|/)${name}\\s*-?%\\}`)) || {
      inner: '',
      raw: opening,
    };
    return { raw, pieces: readComponent({ name, props: propsIn(attributes), inner }, lexer, reading) };
  },
};

/** MkDocs: `--8<-- "file.md"`. */
const snippet: Rule = {
  opening: /^[ \t]*-+8<-+ +["'](.+)["']/,
  read: ({ 0: raw, 1: path = '' }, lexer, { include }) => ({ raw, pieces: [blocks(include(path), lexer)] }),
};

const footnote: Rule = {
  opening: /^ {0,3}\[\^([^\]\n]+)\]:(.*(?:\n(?!\[\^|[#\s]).+)*)/,
  read(opening, lexer, { footnotes }) {
    const [first, label = '', text = ''] = opening;
    const more = indentedAfter(opening, 2);
    footnotes.set(label.toLowerCase(), [blocks(text.trim() + more.replace(/^(?: {2,4}|\t)/gm, ''), lexer)]);
    return { raw: first + more, pieces: [] };
  },
};

/** A term, and under it a colon and its indented meaning. */
const definition: Rule = {
  opening: /^(?:([^\s#:>|].*)\n\n?)?: {1,3}(\S.*)/,
  read(opening, lexer, { dialect }) {
    if (dialect !== 'mkdocs') return undefined;
    const [first, term = '', text = ''] = opening;
    const more = indentedAfter(opening, 2);
    const meaning = blocks(text + more.replace(/^(?: {2,4}|\t)/gm, ''), lexer);
    return { raw: first + more, pieces: ['<dl><dt>', line(term, lexer), '</dt><dd>', meaning, '</dd></dl>'] };
  },
};

const abbreviation: Rule = {
  opening: /^\*\[([^\]\n]+)\]:(.*)/,
  read: ({ 0: raw, 1: short, 2: long }) => ({ raw, pieces: [`<p>${escapeHtml(`${short}:${long}`)}</p>`] }),
};

const formula: Rule = {
  opening: /^\$\$\n([^$]+)\n\$\$(?=\n|$)/,
  read: ({ 0: raw, 1: code = '' }) => ({ raw, pieces: [codeBlock(code, 'latex', '')] }),
};

/** An answer's page makes its own list of contents. */
const contents: Rule = { opening: /^\[\[?toc\]\]?[ \t]*(?=\n|$)/i, read: ([raw]) => ({ raw, pieces: [] }) };

/** Docusaurus reads what such a fence holds as MDX. Its tags may be closed in a later fence, so the text is unwrapped. */
export function withoutMdxFences(text: string): string {
  return text.replace(/^(`{3,})mdx-code-block\n([\s\S]*?)\n\1$/gm, '$2');
}

/** MDX has no indented code. */
const indented: Rule = {
  opening: /^(?: {4}|\t)[ \t]*\S.*/,
  read(opening, lexer, { dialect }) {
    if (dialect !== 'mdx') return undefined;
    const raw = opening[0] + indentedAfter(opening, 4);
    return { raw, pieces: [blocks(raw, lexer)] };
  },
};

export const BLOCK_RULES: Rule[] = [
  directive,
  admonition,
  slashedBlock,
  templateTag,
  snippet,
  footnote,
  abbreviation,
  formula,
  contents,
  comment,
  moduleLines,
  blockElement,
  definition,
  indented,
];

/** The start of a line that may end a paragraph without an empty line before it. */
export const INTERRUPTS = /:::|!!!|\?\?\?|=== "|\/\/\/|\{%|\{\/\*|\[\^|\*\[|-+8<|<[A-Za-z]/;
