import type { Marked, Token, TokenizerAndRendererExtension, Tokens } from 'marked';
import { escapeHtml } from '../../../../contract/escape-html.ts';
import { createMarkdownParser } from '../../../../contract/markdown.ts';
import type { LeftOut } from '../left-out.ts';
import { BLOCK_RULES, INTERRUPTS, propsIn, withoutMdxFences } from './block-rules.ts';
import { codeBlock } from './components.ts';
import { withinDepth } from './depth.ts';
import { footnoteMark, withFootnotes } from './footnotes.ts';
import { splitFrontMatter } from './front-matter.ts';
import { INLINE_RULES, INLINE_START } from './inline-rules.ts';
import { MODULE } from './jsx.ts';
import type { Dialect, Piece, Reading, Rule } from './reading.ts';
import { type Fields, stringOf } from './script.ts';

export interface MarkdownOptions {
  /** Told from the text, if not given. */
  dialect?: Dialect | undefined;
  /** The text of a file that this one draws in. */
  include?: (path: string) => string | undefined;
}

export interface ReadMarkdown {
  /** Its front matter. */
  fields: Fields;
  /** Not sanitised. */
  html: string;
  leftOut: LeftOut[];
}

const PARAGRAPH_END = new RegExp(`\\n[ \\t]*(?:\\n|#|(${INTERRUPTS.source}))`);
const HIGHLIGHT_LINE = /^\W*highlight-(?:next-line|start|end)\W*?\n/gm;
const HTML_TAGS = new Set(
  (
    'a abbr article aside audio b big blockquote body br button caption center cite code col colgroup dd del details ' +
    'div dl dt em figcaption figure font footer form h1 h2 h3 h4 h5 h6 head header hr html i iframe img input ins kbd ' +
    'li link main mark meta nav ol p picture pre q s script section small source span strong style sub summary sup ' +
    'svg table tbody td tfoot th thead tr u ul video wbr'
  ).split(' '),
);
/** Files that draw each other in would never end. */
const MAX_INCLUDES = 50;

export function dialectOf(text: string): Dialect {
  if (/^ *(?:(?:!!!|\?\?\?\+?) \w|=== ")|:material-[\w-]+:/m.test(text)) return 'mkdocs';
  const prose = text.replace(/^ *```[\s\S]*?^ *```/gm, '');
  return new RegExp(`${MODULE.source}|^<Tabs\\b`, 'm').test(prose) ? 'mdx' : 'plain';
}

function render(pieces: Piece[], parser: Marked): string {
  const { Parser, defaults } = parser;
  return pieces
    .map((piece) => {
      if (typeof piece === 'string') return piece;
      return 'line' in piece
        ? Parser.parseInline(piece.line, defaults)
        : Parser.parse(piece.blocks, defaults);
    })
    .join('');
}

function code({ text, lang: info = '' }: Tokens.Code): string {
  const [, language = ''] = /^\{? *\.?([\w#+-]+)(?![\w=])/.exec(info) ?? [];
  return codeBlock(text.replace(HIGHLIGHT_LINE, ''), language, stringOf(propsIn(info).title));
}

/** Editors write bold text that GitHub's rules would show with its stars, as in `**Note: **this`. */
function text(token: Tokens.Text | Tokens.Escape): string | false {
  if (token.type !== 'text' || token.tokens || token.escaped || !token.text.includes('**')) return false;
  return escapeHtml(token.text)
    .replace(/&amp;(#?\w+;)/g, '&$1')
    .replace(/(?<![*\d])\*\*([^*]*\p{L}[^*]*)\*\*(?!\*)/gu, '<strong>$1</strong>');
}

function createParser(reading: Reading): Marked {
  const parser = createMarkdownParser();

  function extension(
    level: 'block' | 'inline',
    rules: Rule[],
    start: (text: string) => number | undefined,
  ): TokenizerAndRendererExtension {
    return {
      name: level,
      level,
      start,
      tokenizer(text) {
        for (const rule of rules) {
          const opening = rule.opening.exec(text);
          const found = opening && rule.read(opening, this.lexer, reading);
          if (found) return { type: level, ...found };
        }
        return undefined;
      },
      renderer: ({ pieces }) => render(pieces, parser),
    };
  }

  function html({ text }: Tokens.HTML | Tokens.Tag): string {
    if (/<!--\s*\S/.test(text)) reading.leftOut.push({ kind: 'comment' });
    // A placeholder such as <your name> would vanish as an unknown tag.
    const [, name] = /^\s*<([\w.-]+)[^<>=/]*>/.exec(text) ?? [];
    const isPlaceholder = name && !HTML_TAGS.has(name.toLowerCase()) && !reading.closed.has(name);
    return isPlaceholder ? escapeHtml(text) : text;
  }

  return parser.use({
    renderer: { code, html, text },
    extensions: [
      extension('block', BLOCK_RULES, (text) => {
        const end = PARAGRAPH_END.exec(text);
        return end?.[1] ? end.index + 1 : undefined;
      }),
      extension('inline', [footnoteMark, ...INLINE_RULES], (text) => INLINE_START.exec(text)?.index),
    ],
  });
}

/** The tokens from each heading to the next. */
function toParts(tokens: Token[]): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (token.type === 'heading') parts.push([]);
    parts.at(-1)?.push(token);
  }
  return parts;
}

/** Markdown as GitHub reads it, with what Docusaurus, MkDocs, GitBook and Notion add to it. */
export function readMarkdown(text: string, { dialect, include }: MarkdownOptions = {}): ReadMarkdown {
  const { fields, body } = splitFrontMatter(text);
  let includes = 0;
  const reading: Reading = {
    dialect: dialect ?? dialectOf(body),
    scope: new Map([['frontMatter', fields]]),
    closed: new Set(),
    tabLabels: new Map(),
    footnotes: new Map(),
    leftOut: [],
    include(path) {
      const included = ++includes <= MAX_INCLUDES ? include?.(path) : undefined;
      if (included === undefined) reading.leftOut.push({ kind: 'includedFile', name: path });
      return withinDepth(splitFrontMatter(included ?? '').body, prepare);
    },
  };

  function prepare(markdown: string): string {
    for (const [, name = ''] of markdown.matchAll(/(?:<\/|\{%-?\s*(?:end|\/))([\w.-]+)/g))
      reading.closed.add(name);
    // People type `##Prices`, or a no-break space.
    return withoutMdxFences(markdown).replace(/^(#{1,6})\u00a0|^(#{2,6})(?=\p{L})/gmu, '$1$2 ');
  }

  const parser = createParser(reading);
  return withinDepth(body, () => {
    const parts = toParts(parser.lexer(prepare(body))).map((part) => render([{ blocks: part }], parser));
    const footnotes = new Map(
      Array.from(reading.footnotes, ([label, pieces]) => [label, render(pieces, parser)]),
    );
    return { fields, html: withFootnotes(parts, footnotes), leftOut: reading.leftOut };
  });
}
