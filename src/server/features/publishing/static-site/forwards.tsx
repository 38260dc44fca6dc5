import { linksFrom, PATHS } from '../../../../contract/site-addresses.ts';
import { listFaqRedirects } from '../../faqs/addresses.service.ts';
import { listSectionRedirects } from '../../faqs/sections/sections.service.ts';
import { HTML } from '../headers.ts';
import type { Publication, SiteDocument } from '../publication.ts';
import { toHtml } from '../render.tsx';

function forward({ site, place }: Publication, path: string, target: string, title: string): SiteDocument {
  const address = linksFrom(place, path).to(target);
  const page = (
    <html lang={site.settings.language}>
      <head>
        <meta charSet="utf-8" />
        <title>{title}</title>
        <meta httpEquiv="refresh" content={`0;url=${address}`} />
      </head>
      <body>
        <a href={address}>{title}</a>
      </body>
    </html>
  );
  return { path, headers: HTML, render: async () => toHtml(page) };
}

/** A file host sends no redirects, so each earlier address of something that visitors get has a page that leads on. */
export async function listForwards(publication: Publication): Promise<SiteDocument[]> {
  const { deps, site, outline } = publication;
  const toAnswers = [...(await listFaqRedirects(deps, site.scope))].flatMap(([slug, id]) => {
    const entry = outline.byId.get(id);
    if (!entry || outline.bySlug.has(slug)) return [];
    return forward(publication, PATHS.answer(slug), PATHS.answer(entry.slug), entry.question);
  });
  const toSections = [...(await listSectionRedirects(deps, site.scope))].flatMap(([slug, id]) => {
    const section = outline.sections.find((each) => each.id === id);
    if (!section || outline.sections.some((each) => each.slug === slug)) return [];
    return forward(publication, PATHS.section(slug), PATHS.section(section.slug), section.name);
  });
  return [...toAnswers, ...toSections];
}
