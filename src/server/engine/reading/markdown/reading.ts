import type { Token, TokenizerThis } from 'marked';
import { LIMITS } from '../../../../contract/limits.ts';
import type { LeftOut } from '../left-out.ts';
import { nestedTooDeeply } from '../refusals.ts';

/** Callouts and components are read in every dialect. These two also give ordinary signs, such as `{` or `~`, a meaning. */
export type Dialect = 'mdx' | 'mkdocs' | 'plain';

export type Lexer = TokenizerThis['lexer'];

/** HTML, or Markdown that has been lexed. */
export type Piece = string | { blocks: Token[] } | { line: Token[] };

/** What the rules share while one file is read. */
export interface Reading {
  dialect: Dialect;
  /** The values that its `import` and `export` lines name. An import stands for its path. */
  scope: Map<string, unknown>;
  /** The names of the components and template tags that are closed somewhere. */
  closed: Set<string>;
  /** The label for each tab's value. */
  tabLabels: Map<string, string>;
  footnotes: Map<string, Piece[]>;
  leftOut: LeftOut[];
  /** The Markdown of another file that this one draws in, or nothing. */
  include(path: string): string;
}

export interface Found {
  raw: string;
  pieces: Piece[];
}

export interface Rule {
  /** Matches at the start of the text. */
  opening: RegExp;
  read(opening: RegExpExecArray, lexer: Lexer, reading: Reading): Found | undefined;
}

export function dedent(text: string): string {
  const spaced = text.replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '    '));
  const least = (spaced.match(/^ *(?=\S)/gm) ?? []).reduce((min, { length }) => Math.min(min, length), 999);
  return spaced.replace(new RegExp(`^ {0,${least}}`, 'gm'), '');
}

export function blocks(text: string, lexer: Lexer): Piece {
  // Within a list item, the lexer would make no paragraphs.
  const { top } = lexer.state;
  lexer.state.top = true;
  const tokens = lexer.blockTokens(dedent(text), []);
  lexer.state.top = top;
  return { blocks: tokens };
}

export function line(text: string, lexer: Lexer): Piece {
  return { line: lexer.inline(text.trim(), []) };
}

/** The indented lines after an opening line, with the empty ones between them. */
export function indentedAfter({ input, 0: opening }: RegExpExecArray, depth: number): string {
  const lines = new RegExp(`(?:\\s*\\n(?: {${depth}}| *\\t)[ \\t]*\\S.*)*`, 'y');
  lines.lastIndex = opening.length;
  return lines.exec(input)?.[0] ?? '';
}

const CODE =
  '^(?<indent>[ \\t]*)(?<fence>```+|~~~+)[^`\\n]*\\n[^]*?^(?:\\k<indent>)? {0,3}\\k<fence>|`[^`\\n]+`';

/** What stands between `from` and the mark that closes it. Marks within code don't count. */
export function enclosed(
  text: string,
  from: number,
  opens: string,
  closes: string,
): { inner: string; raw: string } | undefined {
  const marks = new RegExp(`${CODE}|(?<close>${closes})|(?<open>${opens})`, 'gm');
  marks.lastIndex = from;
  let depth = 1;
  for (const { groups, index, 0: mark } of text.matchAll(marks)) {
    if (groups?.open && ++depth > LIMITS.htmlDepth) throw nestedTooDeeply();
    if (groups?.close && --depth === 0)
      return { inner: text.slice(from, index), raw: text.slice(0, index + mark.length) };
  }
  return undefined;
}
