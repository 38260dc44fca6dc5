// A component is a name with properties and content, whether JSX, a template tag or a directive spells it.
import { escapeHtml } from '../../../../contract/escape-html.ts';
import { findVideo } from '../../../../contract/videos.ts';
import { calloutKindOf } from './callouts.ts';
import { blocks, dedent, type Lexer, line, type Piece, type Reading } from './reading.ts';
import { type Fields, fieldsOf, listOf, readExpression, stringOf } from './script.ts';

export interface Component {
  name: string;
  props: Fields;
  /** Its content, as it was written. */
  inner: string;
  /** Whether it stands within a line of text. */
  isInline?: boolean;
}

/** Stands for links to the other articles of the section. */
export const SECTION_LIST = 'data-section-list';

const CALLOUTS = new Set(['admonition', 'callout', 'hint', 'alert', 'aside']);
/** These only arrange what they hold. */
const LAYOUT = new Set(
  'tabs code-tabs codegroup columns column steps cards cardgroup accordiongroup content-ref raw fragment html'.split(
    ' ',
  ),
);
/** What these show, the answer's page has of its own. */
const PAGE_PARTS = new Set(['head', 'tocinline']);
const PICTURE = /\.(?:png|jpe?g|gif|webp|avif|svg)(?:$|[?#])|^data:image\//i;

function firstOf(props: Fields, ...names: string[]): string {
  return names.map((name) => stringOf(props[name])).find(Boolean) ?? '';
}

export function openingTag(tag: string, attributes: Fields): string {
  const written = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${escapeHtml(stringOf(value))}"`,
  );
  return `<${tag}${written.join('')}>`;
}

export function codeBlock(code: string, language: string, title: string): string {
  const caption = title && `<p><strong>${escapeHtml(title)}</strong></p>`;
  const opening = openingTag('code', language ? { class: `language-${language}` } : {});
  return `${caption}<pre>${opening}${escapeHtml(code)}</code></pre>`;
}

function codeIn(inner: string, { scope }: Reading): string {
  const [, expression] = /^\s*\{([\s\S]*)\}\s*$/.exec(inner) ?? [];
  return dedent(stringOf(expression && readExpression(expression, scope)?.value) || inner).trim();
}

/** A picture, a video or a link, told by what the component points at. */
function pointedAt({ name, props, isInline }: Component, content: Piece[]): Piece[] | undefined {
  const address =
    firstOf(props, 'src', 'img', 'url', 'href', 'to', 'link', 'page') ||
    stringOf(fieldsOf(props.sources).light);
  if (!address) return undefined;
  const title = firstOf(props, 'title', 'label', 'text', 'caption');
  const isLink = firstOf(props, 'href', 'to', 'link', 'page') === address;
  if (!isLink && (PICTURE.test(address) || /image|img/i.test(name))) {
    const { width, height } = props;
    const picture = openingTag('img', { src: address, alt: firstOf(props, 'alt') || title, width, height });
    return [picture, escapeHtml(firstOf(props, 'caption')), ...content];
  }
  if (!isLink && findVideo(address)) return [openingTag('iframe', { src: address }), '</iframe>', ...content];
  const link = openingTag('a', { href: address });
  if (isInline && content.length > 0) return [link, ...content, '</a>'];
  const words = escapeHtml(title || (address.includes('://') ? address : (address.split('/').at(-1) ?? '')));
  const anchor = `${link}${words}</a> ${escapeHtml(firstOf(props, 'description'))}`;
  return [isInline ? anchor : `<p>${anchor}</p>`, ...content];
}

export function readComponent(component: Component, lexer: Lexer, reading: Reading): Piece[] {
  const { props, inner, isInline } = component;
  const name = component.name.toLowerCase();
  const title = firstOf(props, 'title', 'label', 'summary', 'heading');
  const imported = stringOf(reading.scope.get(component.name));
  const boldLine = (text: string): Piece[] =>
    text ? ['<p><strong>', line(text, lexer), '</strong></p>'] : [];

  if (name === 'comment') reading.leftOut.push({ kind: 'comment' });
  if (name === 'comment' || PAGE_PARTS.has(name)) return [];
  if (name === 'doccardlist') return [`<div ${SECTION_LIST}></div>`];
  if (name === 'codeblock') return [codeBlock(codeIn(inner, reading), firstOf(props, 'language'), title)];
  if (name === 'include' || /\.mdx?$/.test(imported))
    return [blocks(reading.include(imported || firstOf(props, 'file', 'src', '')), lexer)];
  for (const { value, label } of listOf(props.values).map(fieldsOf))
    reading.tabLabels.set(stringOf(value), stringOf(label));

  const content = inner.trim() ? [(isInline ? line : blocks)(inner, lexer)] : [];
  const kind = calloutKindOf(firstOf(props, 'type', 'style', 'variant', 'kind')) ?? calloutKindOf(name);
  const callout = ` data-callout="${kind ?? 'note'}"`;
  if (['details', 'accordion', 'expandable'].includes(name)) {
    const summary = title ? ['<summary>', line(title, lexer), '</summary>'] : [];
    return [`<details${kind ? callout : ''}>`, ...summary, ...content, '</details>'];
  }
  if (CALLOUTS.has(name) || calloutKindOf(name))
    return [`<div${callout}>`, ...boldLine(title), ...content, '</div>'];
  if (['tab', 'tabitem', 'code-tabs-item'].includes(name)) {
    const value = firstOf(props, 'value', 'name');
    // Without the quote around it, the last tab would run on into the text that holds for all of them.
    return [
      '<blockquote>',
      ...boldLine(title || reading.tabLabels.get(value) || value),
      ...content,
      '</blockquote>',
    ];
  }
  if (name === 'stepper') return ['<ol>', ...content, '</ol>'];
  if (name === 'step') return ['<li>', ...boldLine(title), ...content, '</li>'];
  if (name === 'code' || name === 'caption') return [...boldLine(title), ...content];
  if (LAYOUT.has(name))
    return name === 'steps' && /<Step\b/.test(inner) ? ['<ol>', ...content, '</ol>'] : content;

  const target = pointedAt(component, content);
  if (target) return target;
  const said = ['description', 'text', 'caption', 'children']
    .map((prop) => stringOf(props[prop]))
    .filter(Boolean);
  const hasWords = title || said.length > 0 || content.length > 0;
  const leftOut = { kind: hasWords ? 'layout' : 'component', name: component.name } as const;
  if (!reading.leftOut.some((other) => other.kind === leftOut.kind && other.name === leftOut.name))
    reading.leftOut.push(leftOut);
  if (isInline) return content.length > 0 ? content : [escapeHtml([title, ...said].join(' ').trim())];
  return [...boldLine(title), ...said.map((text) => blocks(text, lexer)), ...content];
}
