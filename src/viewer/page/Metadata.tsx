import type { ReactElement } from 'react';
import { absoluteLinks, PATHS } from '../../contract/site-addresses.ts';
import type { PageLink, ShownFaq, View } from './model.ts';

const DESCRIPTION_CHARS = 160;

export function isUpload(path: string | null): path is string {
  return path?.startsWith('/uploads/') === true;
}

function shorten(text: string): string {
  const characters = [...text.slice(0, 4 * DESCRIPTION_CHARS).replaceAll('\n', ' ')];
  if (characters.length <= DESCRIPTION_CHARS) return characters.join('');
  return characters
    .slice(0, DESCRIPTION_CHARS)
    .join('')
    .replace(/(?: \S{0,15}|.)$/u, '…');
}

export function questionsData(faqs: ShownFaq[]): object {
  return {
    '@type': 'FAQPage',
    mainEntity: faqs.map(({ question, text }) => ({
      '@type': 'Question',
      name: question,
      acceptedAnswer: { '@type': 'Answer', text },
    })),
  };
}

interface MetadataProps {
  view: View;
  title: string;
  /** Of any length. */
  description: string;
  /** The page's schema.org type, and what is special to it. */
  data?: object;
  /** The pages that lead to this one, from the home page on. */
  trail?: PageLink[];
}

/** What search engines and link previews read. Framed and filtered lists name the home page as the original. */
export function Metadata({ view, title, description, data, trail }: MetadataProps): ReactElement {
  const { links, place, path, settings, languages } = view;
  const alternates = [
    ...languages,
    ...languages.slice(0, 1).map((own) => ({ ...own, language: 'x-default' })),
  ];
  const absolute = absoluteLinks(place);
  const url = absolute?.to(path);
  const summary = shorten(description) || title;
  // Link previews show no SVG, so the built-in banners are of no use to them.
  const image = [settings.shareImage, settings.banner, settings.logo].find(isUpload);
  const breadcrumb = absolute &&
    trail && {
      '@type': 'BreadcrumbList',
      itemListElement: [...trail, { path, title }].map((step, index) => ({
        '@type': 'ListItem',
        position: index + 1,
        name: step.title,
        item: absolute.to(step.path),
      })),
    };
  const structured = {
    '@context': 'https://schema.org',
    ...data,
    name: title,
    url,
    inLanguage: settings.language,
    breadcrumb,
  };
  return (
    <>
      <meta name="description" content={summary} />
      <meta property="og:type" content={trail ? 'article' : 'website'} />
      <meta property="og:site_name" content={settings.pageName} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={summary} />
      {url && <meta property="og:url" content={url} />}
      {image && absolute && <meta property="og:image" content={absolute.toFile(image)} />}
      {settings.shareImage && <meta name="twitter:card" content="summary_large_image" />}
      {url && <link rel="canonical" href={url} />}
      {alternates.map(
        ({ language, url }) => url && <link key={language} rel="alternate" hrefLang={language} href={url} />,
      )}
      {url && <link rel="sitemap" type="application/xml" href={links.to(PATHS.sitemap)} />}
      <link rel="alternate" type="text/plain" href={links.to(PATHS.llms)} />
      {data && (
        <script type="application/ld+json">{JSON.stringify(structured).replaceAll('<', '\\u003c')}</script>
      )}
    </>
  );
}
