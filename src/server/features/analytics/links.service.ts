import { normalizeLink } from '../../../contract/links.ts';

// The sanitiser writes every link in this one form.
const HREF = /<a\s[^>]*?\bhref="([^"]*)"/g;
const ENTITIES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"' };

/** The addresses that a stored answer links to, as written. */
export function linksIn(answer: string): string[] {
  const links = [...answer.matchAll(HREF)].map(([, href = '']) =>
    href.replace(/&(?:amp|lt|gt|quot);/g, (entity) => ENTITIES[entity] ?? entity),
  );
  return [...new Set(links)];
}

function resolved(href: string, base: string): string {
  const link = normalizeLink(href) ?? href;
  return URL.canParse(link, base) ? new URL(link, base).href : link;
}

/** Finds the link that was clicked, whether it is given as written, as a browser resolves it, or without scheme. */
export function findLink(links: string[], clicked: string, base: string): string | undefined {
  if (links.includes(clicked)) return clicked;
  const wanted = resolved(clicked, base);
  return links.find((link) => resolved(link, base) === wanted);
}
