import sanitizeHtml from 'sanitize-html';

const TAGS = 'p br ul ol li a strong em code table tr th td'.split(' ');
const LONGEST_LINK = 500;

/**
 * Keeps only the markup that carries meaning: no images, frames or styles. `linkTarget` says where a link
 * may point; without a target only its words stay.
 */
export function simplifyHtml(html: string, linkTarget: (href: string) => string | undefined): string {
  const paragraph = Object.fromEntries('h1 h2 h3 h4 h5 h6 div pre dt dd'.split(' ').map((tag) => [tag, 'p']));
  return sanitizeHtml(html, {
    allowedTags: TAGS,
    allowedAttributes: { a: ['href'] },
    allowedSchemes: ['http', 'https', 'mailto', 'tel', 'sms'],
    transformTags: {
      ...paragraph,
      b: 'strong',
      i: 'em',
      a: (_tag, { href }): sanitizeHtml.Tag => {
        const target = href ? linkTarget(href) : undefined;
        return target ? { tagName: 'a', attribs: { href: target } } : { tagName: 'a', attribs: {} };
      },
    },
  })
    .replace(/<a>(.*?)<\/a>/gs, '$1')
    .replace(/<p>\s*<\/p>/g, '')
    .trim();
}

/** Links get single quotes: a small model copies a double quote unescaped, which ends its JSON string. */
export function htmlForModel(html: string): string {
  return simplifyHtml(html, (href) => (href.length <= LONGEST_LINK ? href : undefined))
    .replace(/<a href="([^"]*)">/g, (_tag, href: string) => `<a href='${href.replaceAll("'", '&#39;')}'>`)
    .replace(/\s+/g, ' ');
}
