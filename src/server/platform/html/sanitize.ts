import sanitizeHtml, { type Attributes, type IOptions, type Tag } from 'sanitize-html';
import {
  findCalloutKind,
  isForeignPicture,
  isOwnPicture,
  keptStyle,
  keptStyles,
  listType,
  pictureWidth,
} from '../../../contract/formatting.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { LINK_SCHEMES, normalizeLink } from '../../../contract/links.ts';
import { findVideo } from '../../../contract/videos.ts';
import { AppError } from '../errors/errors.ts';

const STYLED = [
  'p',
  'h1',
  'h2',
  'h3',
  'h4',
  'h5',
  'h6',
  'span',
  'li',
  'blockquote',
  'strong',
  'em',
  'u',
  'mark',
];
const PLAIN = [
  'br',
  'hr',
  's',
  'sub',
  'sup',
  'pre',
  'ul',
  'dl',
  'dt',
  'dd',
  'table',
  'caption',
  'thead',
  'tbody',
  'tfoot',
  'tr',
];
const ATTRIBUTES: Record<string, string[]> = {
  ...Object.fromEntries(STYLED.map((tag) => [tag, ['style']])),
  a: ['href'],
  img: ['src', 'alt', 'width'],
  iframe: ['src'],
  ol: ['start', 'type'],
  td: ['colspan', 'rowspan', 'style'],
  th: ['colspan', 'rowspan', 'style'],
  code: ['class'],
  div: ['data-callout'],
};
const RENAMED = new Map(
  Object.entries({
    b: 'strong',
    i: 'em',
    strike: 's',
    del: 's',
    section: 'div',
    article: 'div',
    details: 'div',
    summary: 'p',
    figure: 'div',
    figcaption: 'p',
  }),
);
// Let through and removed afterwards: if sanitize-html itself drops a renamed element, it gives the next one the
// wrong end tag.
const DROPPED: Tag = { tagName: 'dropped', attribs: {} };

function tag(tagName: string, attributes: Record<string, string | undefined>): Tag {
  const given = Object.entries(attributes).filter(
    (entry): entry is [string, string] => entry[1] !== undefined,
  );
  return { tagName, attribs: Object.fromEntries(given) };
}

function link(href: string | undefined, text?: string): Tag {
  const target = normalizeLink(href ?? '');
  return target ? { tagName: 'a', attribs: { href: target }, text } : DROPPED;
}

function image(
  { src: source = '', alt = '', width = '', style = '' }: Attributes,
  copies: ReadonlyMap<string, string>,
): Tag {
  const src = copies.get(source.trim()) ?? source.trim();
  if (isOwnPicture(src)) return tag('img', { src, alt, width: pictureWidth(width, style)?.toString() });
  // A visitor's browser loads nothing from other sites, but the owner's picture is not lost either.
  return /^(?:https?:)?\/\//i.test(src) ? link(src, alt || src) : DROPPED;
}

function video({ src = '' }: Attributes): Tag {
  const found = findVideo(src);
  return found ? { tagName: 'iframe', attribs: { src: found.embedUrl }, text: '' } : DROPPED;
}

function cell(tagName: string, { colspan, rowspan, align = '', style = '' }: Attributes): Tag {
  const side = keptStyle(`text-align:${align};${style}`, 'text-align');
  return tag(tagName, { colspan, rowspan, style: side && `text-align:${side}` });
}

/** The class names the language of a code block, as Markdown's fences do. */
function code({ class: names = '' }: Attributes): Tag {
  return tag('code', { class: names.split(/\s+/).find((name) => /^language-[\w#+.-]{1,30}$/.test(name)) });
}

function restyle(
  tagName: string,
  { style: given = '', 'data-callout': callout, ...others }: Attributes,
): Tag {
  // Google Docs wraps all that is copied from it in such an element.
  if (tagName === 'b' && /font-weight:\s*normal/.test(given)) return DROPPED;
  return tag(RENAMED.get(tagName) ?? tagName, {
    ...others,
    style: keptStyles(given) || undefined,
    'data-callout': findCalloutKind(callout),
  });
}

function limitDepth(): Pick<IOptions, 'onOpenTag' | 'onCloseTag'> {
  let depth = 0;
  return {
    onOpenTag() {
      if (++depth > LIMITS.htmlDepth) {
        throw new AppError('past_limit', `HTML can be nested at most ${LIMITS.htmlDepth} levels deep.`);
      }
    },
    onCloseTag() {
      depth--;
    },
  };
}

/** The one door for HTML that is stored or shown. `copies` gives the own path for each image copied in. */
export function sanitize(html: string, copies: ReadonlyMap<string, string> = new Map()): string {
  return sanitizeHtml(html, {
    allowedTags: [...Object.keys(ATTRIBUTES), ...PLAIN, DROPPED.tagName],
    allowedAttributes: ATTRIBUTES,
    allowedSchemes: LINK_SCHEMES,
    nonTextTags: [
      'script',
      'style',
      'textarea',
      'option',
      'noscript',
      'title',
      'template',
      'svg',
      'math',
      'xmp',
    ],
    parseStyleAttributes: false,
    transformTags: {
      a: (_, { href }) => link(href),
      img: (_, attribs) => image(attribs, copies),
      iframe: (_, attribs) => video(attribs),
      ol: (_, { start, type = '', style = '' }) => tag('ol', { start, type: listType(type, style) }),
      td: cell,
      th: cell,
      code: (_, attribs) => code(attribs),
      '*': restyle,
    },
    ...limitDepth(),
  })
    .replace(/<\/?dropped>/g, '')
    .trim();
}

/** The images that are embedded in the HTML or may lie on another site, be it one of this installation. */
export function foreignImages(html: string): string[] {
  const sources = new Set<string>();
  sanitizeHtml(html, {
    transformTags: {
      img(tagName, attribs) {
        const source = attribs.src?.trim() ?? '';
        if (isForeignPicture(source) || source.startsWith('/uploads/')) sources.add(source);
        return { tagName, attribs: {} };
      },
    },
    ...limitDepth(),
  });
  return [...sources];
}

/** Whether sanitised HTML shows nothing: no text, image or video. */
export function isBlank(html: string): boolean {
  return !/<(?:img|iframe)\b/.test(html) && !/[^\s\u200b]/.test(html.replace(/<[^>]*>/g, ''));
}
