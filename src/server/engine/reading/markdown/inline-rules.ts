import { nameToEmoji } from 'gemoji';
import { escapeHtml } from '../../../../contract/escape-html.ts';
import { comment, expression, inlineElement } from './jsx.ts';
import { line, type Rule } from './reading.ts';

/** `{#anchor}`, or classes and attributes for what stands before: `{ .button target="_blank" }`. */
const attributeList: Rule = {
  opening:
    /^\\?\{:? *((?:(?:[#.][\p{L}\p{N}_:./-]+|[\w-]+=(?:"[^"\n]*"|'[^'\n]*'|[^\s"'}]+))(?: +|(?=\\?\})))+)\\?\}/u,
  read({ 0: raw, 1: list = '' }, _, { dialect }) {
    if (dialect !== 'mkdocs' && !/^[#.]\p{L}|^#[\w-]+\s*$|^(?:width|target)=/u.test(list)) return undefined;
    const [, id] = /(?:^| )#(\S+)/.exec(list) ?? [];
    return { raw, pieces: id ? [`<span id="${id}"></span>`] : [] };
  },
};

/** In a table of features, an icon is often the whole answer. */
const ICON_SIGNS: [RegExp, string][] = [
  [/-(?:check|tick)(?!box-blank)/, '✓'],
  [/-(?:close|x|xmark|times|cancel)(?:-|$)/, '✗'],
  [/-(?:arrow|chevron)-right/, '→'],
];

const shortcode: Rule = {
  opening: /^:([a-z+][\w+-]*):/,
  read({ 0: raw, 1: name = '' }, _, { leftOut }) {
    if (Object.hasOwn(nameToEmoji, name)) return { raw, pieces: [nameToEmoji[name] ?? ''] };
    if (!/^(?:material|fontawesome|octicons|simple)-/.test(name)) return undefined;
    const sign = ICON_SIGNS.find(([pattern]) => pattern.test(name))?.[1];
    if (!sign) leftOut.push({ kind: 'icon' });
    return { raw, pieces: [sign ?? ''] };
  },
};

const keys: Rule = {
  opening: /^\+\+((?:[\w-]+|"[^"]+")(?:\+(?:[\w-]+|"[^"]+"))*)\+\+/,
  read({ 0: raw, 1: names = '' }, _, { dialect }) {
    const text = names.replaceAll('"', '').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
    return dialect === 'mkdocs' ? { raw, pieces: [`<code>${escapeHtml(text)}</code>`] } : undefined;
  },
};

/** Text between two signs that MkDocs reads as a mark. Without a tag, the text is an editor's comment. */
function mark(opening: RegExp, tag?: string): Rule {
  return {
    opening,
    read({ 0: raw, 1: text = '' }, lexer, { dialect, leftOut }) {
      if (dialect !== 'mkdocs') return undefined;
      if (!tag) leftOut.push({ kind: 'comment' });
      return { raw, pieces: tag ? [`<${tag}>`, line(text, lexer), `</${tag}>`] : [] };
    },
  };
}

/** A template's tag within a line. What stands between two of them stays. */
const templateTag: Rule = {
  opening: /^\{%-?\s*([\w/-]+)[^%]*%\}/,
  read({ 0: raw, 1: name = '' }, _, { leftOut }) {
    if (!/^(?:end|\/|raw$)/.test(name)) leftOut.push({ kind: 'code', name: raw.slice(0, 40) });
    return { raw, pieces: [] };
  },
};

/** A footnote's mark would pass for the label of the link before it. */
const linkBeforeFootnote: Rule = {
  opening: /^\[[^[\]]+\](?=\[\^)/,
  read: ([raw], lexer) => ({ raw, pieces: [line(raw, lexer)] }),
};

export const INLINE_RULES: Rule[] = [
  comment,
  attributeList,
  templateTag,
  linkBeforeFootnote,
  shortcode,
  keys,
  mark(/^\{>>([^<]+)<<\}/),
  mark(/^\{--([^}]+)--\}/, 's'),
  mark(/^\{\+\+([^}]+)\+\+\}/, 'u'),
  mark(/^\{==([^}]+)==\}/, 'mark'),
  mark(/^==(?!\s)([^=]+)(?<!\s)==/, 'mark'),
  mark(/^\^\^([^^]+)\^\^/, 'u'),
  mark(/^\^([^\s^]+)\^/, 'sup'),
  mark(/^~([^\s~]+)~(?!~)/, 'sub'),
  expression,
  inlineElement,
];

/** Where in a line one of the rules may start. The others start at signs that end plain text anyway. */
export const INLINE_START = /\{|(?<![\p{L}\p{N}]):[a-z+]|\+\+|==|\^/u;
