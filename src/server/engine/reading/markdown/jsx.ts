// MDX's tags, expressions and modules. Unlike MDX itself, these rules refuse nothing: what they can't read is text.
import { escapeHtml } from '../../../../contract/escape-html.ts';
import { element, isBlock, parseHtml, rawText } from '../tree.ts';
import { openingTag, readComponent } from './components.ts';
import { blocks, enclosed, type Found, type Lexer, line, type Reading, type Rule } from './reading.ts';
import { type Fields, isFields, readExpression, readModule, stringOf } from './script.ts';

const TAG = /^[ \t]*<([A-Za-z][\w.-]*)(?=[\s/>])/;
const ATTRIBUTE =
  /\s*(?:(?<end>\/?>)|(?<name>[\w:@.-]+)(?:\s*=\s*(?:"(?<double>[^"]*)"|'(?<single>[^']*)'|(?<bare>[^\s{>]+))?)?|(?=\{))/y;
const EMPTY = /^(?:br|col|hr|img|input|source|wbr)$/;
/** Their content is a line of text, unless it has empty lines. */
const HOLDS_A_LINE = /^(?:p|h\d|summary|figcaption|caption|dt|pre)$/;
const MAX_CODE_CHARS = 20_000;
const MAX_BRACES = 12;
const MAX_MODULE_GAPS = 20;

/** The braces that open at `start`, with what they hold. */
function braced(text: string, start: number): string | undefined {
  let depth = 0;
  for (const { 0: mark, index } of text
    .slice(start, start + MAX_CODE_CHARS)
    .matchAll(/[{}]|`[^`]*`|"[^"\n]*"/g)) {
    if (mark === '{' && ++depth > MAX_BRACES) return undefined;
    if (mark === '}' && --depth === 0) return text.slice(start, start + index + 1);
  }
  return undefined;
}

function readProps(
  text: string,
  from: number,
  { scope }: Reading,
): { props: Fields; end: number } | undefined {
  const props: Fields = {};
  for (let at = from; ; ) {
    ATTRIBUTE.lastIndex = at;
    const match = ATTRIBUTE.exec(text);
    if (!match?.groups) return undefined;
    const { end, name = '', double, single, bare } = match.groups;
    at += match[0].length;
    if (end) return { props, end: at };
    const code = text[at] === '{' ? braced(text, at) : '';
    if (code === undefined) return undefined;
    at += code.length;
    const written = (double ?? single ?? bare ?? '').replaceAll('<', '&lt;');
    if (name)
      props[name] = code ? readExpression(code.slice(1, -1), scope)?.value : rawText(parseHtml(written));
  }
}

function toAttributes({ className, style, ...others }: Fields): Fields {
  const declarations = isFields(style)
    ? Object.entries(style).map(([name, value]) => `${name.replace(/[A-Z]/g, '-$&')}:${stringOf(value)}`)
    : [stringOf(style)];
  return {
    ...(className ? { class: className } : {}),
    ...(style ? { style: declarations.join(';') } : {}),
    ...others,
  };
}

function readElement(
  opening: RegExpExecArray,
  lexer: Lexer,
  reading: Reading,
  isInline: boolean,
): Found | undefined {
  const { input, 0: start, 1: name = '' } = opening;
  const isComponent = /^[A-Z].*[a-z]/.test(name) || name === 'aside';
  const tag = readProps(input, start.length, reading);
  // Outside MDX, an element holds Markdown only if it says so.
  if (!tag || !(isComponent || reading.dialect === 'mdx' || 'markdown' in tag.props)) return undefined;
  const { props, end } = tag;
  const pattern = name.replaceAll('.', '\\.');
  const whole =
    input[end - 2] === '/' || EMPTY.test(name)
      ? { inner: '', raw: input.slice(0, end) }
      : reading.closed.has(name) &&
        enclosed(input, end, `<${pattern}(?:\\s[^<>]*)?(?<!/)>`, `</${pattern}\\s*>`);
  if (!whole) return undefined;
  const { inner, raw } = whole;
  const standsAlone =
    /^[ \t]*(?:\n|$)/.test(input.slice(raw.length)) && (isComponent || inner.includes('\n'));
  if (!isInline && !standsAlone && !isBlock(element(name, []))) return undefined;
  const isOneLine = !inner.includes('\n');
  if (isComponent) {
    const pieces = readComponent(
      { name, props, inner, isInline: isInline || (isOneLine && inner !== '') },
      lexer,
      reading,
    );
    return { raw, pieces: isInline ? pieces : ['<div>', ...pieces, '</div>'] };
  }
  if (name === 'style' || name === 'script') return { raw, pieces: [] };
  const isLine = isInline || isOneLine || (HOLDS_A_LINE.test(name) && !/\n\s*\n/.test(inner.trim()));
  const content = EMPTY.test(name) ? [] : [(isLine ? line : blocks)(inner, lexer), `</${name}>`];
  return { raw, pieces: [openingTag(name, toAttributes(props)), ...content] };
}

export const blockElement: Rule = {
  opening: TAG,
  read: (opening, lexer, reading) => readElement(opening, lexer, reading, false),
};

export const inlineElement: Rule = {
  opening: /^<([A-Za-z][\w.-]*)(?=[\s/>])/,
  read: (opening, lexer, reading) => readElement(opening, lexer, reading, true),
};

export const comment: Rule = {
  opening: /^\{\s*\/\*([\s\S]*?)\*\/\s*\}/,
  read({ 0: raw, 1: text = '' }, _, { leftOut }) {
    const [, id] = /^\s*#([\w-]+)\s*$/.exec(text) ?? [];
    if (!id) leftOut.push({ kind: 'comment' });
    return { raw, pieces: id ? [`<span id="${id}"></span>`] : [] };
  },
};

export const expression: Rule = {
  opening: /^\{/,
  read({ input }, _, { dialect, scope, leftOut }) {
    const raw = dialect === 'mdx' ? braced(input, 0) : undefined;
    const read = raw && readExpression(raw.slice(1, -1), scope);
    if (!raw || !read) return undefined;
    const text = stringOf(read.value);
    // Older versions of MDX show a placeholder such as {name} as it is.
    if (!text && /^\{+\s*[\w-]+\s*\}+$/.test(raw)) return undefined;
    if (!text) leftOut.push({ kind: 'code', name: raw.slice(0, 40) });
    return { raw, pieces: [escapeHtml(text)] };
  },
};

export const MODULE = /^(?:import\s+(?:[\w*\s,{}]+\sfrom\s*)?['"]|export\s+(?:const|let|function|default)\s)/;

export const moduleLines: Rule = {
  opening: MODULE,
  read({ input }, _, { scope }) {
    // The code ends at the first empty line before which it is whole.
    const gaps = Array.from(`${input.slice(0, MAX_CODE_CHARS)}\n\n`.matchAll(/\n\s*\n/g)).slice(
      0,
      MAX_MODULE_GAPS,
    );
    const raw = gaps.map(({ index }) => input.slice(0, index)).find((code) => readModule(code, scope));
    return raw === undefined ? undefined : { raw, pieces: [] };
  },
};
