import type { ReactElement } from 'react';
import { listAddress } from '../../contract/publishing.ts';
import { absoluteLinks, PATHS } from '../../contract/site-addresses.ts';
import type { Listing, View } from './model.ts';

const DESCRIPTION_CHARS = 160;

export function isUpload(path: string | null): path is string {
  return path?.startsWith('/uploads/') === true;
}

/** The first questions say best what the page is about, and in its own language. */
function describe({ faqs }: Listing): string {
  const characters = [
    ...faqs
      .slice(0, 10)
      .map((faq) => faq.question)
      .join(' '),
  ];
  return characters.length <= DESCRIPTION_CHARS
    ? characters.join('')
    : `${characters
        .slice(0, DESCRIPTION_CHARS - 1)
        .join('')
        .trim()}…`;
}

function structuredData({ settings }: View, { faqs }: Listing): string {
  return JSON.stringify({
    '@context': 'https://schema.org',
    '@type': 'FAQPage',
    name: settings.pageName,
    inLanguage: settings.language,
    mainEntity: faqs.map(({ question, text }) => ({
      '@type': 'Question',
      name: question,
      acceptedAnswer: { '@type': 'Answer', text },
    })),
  }).replaceAll('<', '\\u003c');
}

/** What search engines and link previews read. Framed and filtered lists name the whole page as the original. */
export function Metadata({ view, listing }: { view: View; listing: Listing }): ReactElement {
  const { links, place, settings } = view;
  const absolute = absoluteLinks(place);
  const canonical = absolute && listAddress(absolute.to(PATHS.home), listing.keyword ? {} : listing);
  const description = describe(listing) || settings.pageName;
  // Link previews show no SVG, so the built-in banners are of no use to them.
  const image = [settings.banner, settings.logo].find(isUpload);
  return (
    <>
      <meta name="description" content={description} />
      <meta property="og:type" content="website" />
      <meta property="og:title" content={settings.pageName} />
      <meta property="og:description" content={description} />
      {canonical && <meta property="og:url" content={canonical} />}
      {image && absolute && <meta property="og:image" content={absolute.toFile(image)} />}
      {canonical && <link rel="canonical" href={canonical} />}
      {absolute && <link rel="sitemap" type="application/xml" href={links.to(PATHS.sitemap)} />}
      <link rel="alternate" type="text/plain" href={links.to(PATHS.llms)} />
      {listing.faqs.length > 0 && <script type="application/ld+json">{structuredData(view, listing)}</script>}
    </>
  );
}
