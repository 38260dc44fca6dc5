import { SAMPLE_SITE_ID } from '../../../contract/appearance.ts';
import { escapeHtml } from '../../../contract/escape-html.ts';
import { absoluteLinks, type Links, linksFrom, PATHS, siteBase } from '../../../contract/site-addresses.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import type { Entry } from './entry.ts';
import { mapFaqs, splitIntoParts } from './outline.ts';
import type { Publication } from './publication.ts';
import { linkFaqs } from './shown-faq.ts';

export const CLOSED_TO_ROBOTS = 'User-agent: *\nDisallow: /\n';

/** Frames stay open to crawlers, which read an embedded page as part of the owner's website. */
export function robotsTxt(base: string, languages: string[] = []): string {
  const bases = [base, ...languages.map((language) => `${base}/${language}`)];
  return `User-agent: *\nDisallow: /api/\n\n${bases.map((each) => `Sitemap: ${each}/sitemap.xml\n`).join('')}`;
}

export function sitemap(pages: { address: string; changedAt?: number }[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...pages.map(({ address, changedAt }) => {
      const lastmod = changedAt ? `<lastmod>${new Date(changedAt).toISOString()}</lastmod>` : '';
      return `<url><loc>${escapeHtml(address)}</loc>${lastmod}</url>`;
    }),
    '</urlset>\n',
  ].join('\n');
}

/** Names no owner's site: who else uses an installation is nobody's business. */
export function installationSitemap(publicUrl: string): string {
  return sitemap([{ address: `${publicUrl}/` }, { address: siteBase(SAMPLE_SITE_ID, publicUrl) }]);
}

/** Further parts are asked for by a query, which a file host cannot answer. */
export function llmsParts({ outline: { entries }, place }: Publication): Entry[][] {
  if (place.kind === 'files') return [entries];
  return splitIntoParts(entries, { faqs: Number.POSITIVE_INFINITY, chars: 2_000_000 });
}

/** Keeps what plain text would lose of sanitised HTML: where links lead, list items and table cells. */
function answerText(html: string, links: Links): string {
  return htmlToText(
    html
      .replace(/<a href="([^"]*)">(.*?)<\/a>/gs, (_, href: string, label: string) =>
        href.startsWith('#') ? label : `[${label}](${href.startsWith('/') ? links.toFile(href) : href})`,
      )
      .replace(/<iframe src="([^"]*)">/g, '<p>$1</p>$&')
      .replace(/<li\b[^>]*>(?:<p\b[^>]*>)?/g, '$&- ')
      .replace(/<\/t[dh]>(?=\s*<t[dh]\b)/g, ' |$&'),
  );
}

export async function llmsTxt(publication: Publication, part: number): Promise<string> {
  const { site, outline, place } = publication;
  const links = absoluteLinks(place) ?? linksFrom(place, PATHS.llms);
  const home = links.to(PATHS.home);
  const parts = llmsParts(publication);
  const sections = await mapFaqs(
    publication,
    parts[part - 1] ?? [],
    ({ slug, question, answer }) =>
      `## ${question}\n\n${answerText(linkFaqs(answer, links, outline), links)}\n\n${links.to(PATHS.answer(slug))}`,
  );
  const rest =
    part < parts.length ? [`## More\n\n- [Further questions](${links.to(PATHS.llms)}?page=${part + 1})`] : [];
  return `${[`# ${site.settings.pageName}`, `> Frequently asked questions, as published at ${home}`, ...sections, ...rest].join('\n\n')}\n`;
}
