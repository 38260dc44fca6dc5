import { SAMPLE_SITE_ID } from '../../../contract/appearance.ts';
import { escapeHtml } from '../../../contract/escape-html.ts';
import { faqPath, pagePath } from '../../../contract/publishing.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Site } from '../sites/sites.service.ts';
import { type Entry, mapFaqs, type Outline, partsOf, splitIntoParts } from './outline.ts';

/** Frames stay open to crawlers, which read an embedded page as part of the owner's website. */
export function robotsTxt(publicUrl: string): string {
  return `User-agent: *\nDisallow: /api/\n\nSitemap: ${publicUrl}/sitemap.xml\n`;
}

function sitemap(addresses: string[], changedAt?: number): string {
  const lastmod = changedAt ? `<lastmod>${new Date(changedAt).toISOString()}</lastmod>` : '';
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...addresses.map((address) => `<url><loc>${escapeHtml(address)}</loc>${lastmod}</url>`),
    '</urlset>\n',
  ].join('\n');
}

/** Names no owner's site: who else uses an installation is nobody's business. */
export function installationSitemap(publicUrl: string): string {
  return sitemap([`${publicUrl}/`, publicUrl + pagePath('view', SAMPLE_SITE_ID)]);
}

export function sitemapOf(publicUrl: string, { scope, updatedAt }: Site, outline: Outline): string {
  return sitemap(
    partsOf(outline).map((_, index) => publicUrl + pagePath('view', scope.siteId, { part: index + 1 })),
    updatedAt,
  );
}

export function llmsParts({ entries }: Outline): Entry[][] {
  return splitIntoParts(entries, { faqs: Number.POSITIVE_INFINITY, chars: 2_000_000 });
}

/** Keeps what plain text would lose of sanitised HTML: where links lead, list items and table cells. */
function answerText(html: string, publicUrl: string): string {
  return htmlToText(
    html
      .replace(/<a href="([^"]*)">(.*?)<\/a>/gs, (_, href: string, label: string) =>
        href.startsWith('#') ? label : `[${label}](${href.startsWith('/') ? publicUrl : ''}${href})`,
      )
      .replace(/<iframe src="([^"]*)">/g, '<p>$1</p>$&')
      .replace(/<li\b[^>]*>(?:<p\b[^>]*>)?/g, '$&- ')
      .replace(/<\/t[dh]>(?=\s*<t[dh]\b)/g, ' |$&'),
  );
}

export async function llmsTxt(deps: Deps, site: Site, outline: Outline, part: number): Promise<string> {
  const { publicUrl } = deps.config;
  const { siteId } = site.scope;
  const home = publicUrl + pagePath('view', siteId);
  const parts = llmsParts(outline);
  const sections = await mapFaqs(
    deps,
    site.scope,
    parts[part - 1] ?? [],
    ({ id, question, answer }) =>
      `## ${question}\n\n${answerText(answer, publicUrl)}\n\n${publicUrl}${faqPath(siteId, id)}`,
  );
  const rest =
    part < parts.length ? [`## More\n\n- [Further questions](${home}/llms.txt?page=${part + 1})`] : [];
  return `${[`# ${site.settings.pageName}`, `> Frequently asked questions, as published at ${home}`, ...sections, ...rest].join('\n\n')}\n`;
}
