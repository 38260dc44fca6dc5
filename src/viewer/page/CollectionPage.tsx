import type { ReactElement } from 'react';
import { fill } from '../../contract/texts/texts.ts';
import { Words } from '../Words.tsx';
import { NO_INDEX } from './Document.tsx';
import { Layout } from './Layout.tsx';
import { Metadata } from './Metadata.tsx';
import type { PageLink, Topic, View } from './model.ts';
import { Breadcrumbs, Cards, countAnswers, LinkList, Pager } from './navigation.tsx';

export interface Collection extends Pick<PageLink, 'lang'> {
  title: string;
  text?: string;
  trail: PageLink[];
  /** Links under no heading. */
  links?: PageLink[];
  /** Links under headings. Those of a section may be only its first. */
  groups?: { title: string; section?: Topic; links: PageLink[] }[];
  topics?: Topic[];
  /** Where the collection is split: the paths of all its parts. */
  parts?: string[];
  /** What was searched for. */
  query?: string;
  /** Kept from search engines. */
  unlisted?: boolean;
}

/** A page of links: a section, all answers, search results, or what a wrong address may have meant. */
export function CollectionPage({ view, collection }: { view: View; collection: Collection }): ReactElement {
  const {
    title,
    text,
    lang,
    trail,
    links = [],
    groups = [],
    topics = [],
    parts = [],
    query,
    unlisted,
  } = collection;
  const { pageName } = view.settings;
  const part = parts.indexOf(view.path) + 1;
  const names = [title, part > 1 && fill(view.texts.page.pageOf, { part, parts: parts.length }), pageName];
  const description = text || [...topics, ...groups, ...links].map((link) => link.title).join(' · ');
  return (
    <Layout
      view={view}
      kind="inner"
      title={names.filter(Boolean).join(' – ')}
      query={query}
      head={
        unlisted ? (
          NO_INDEX
        ) : (
          <Metadata
            view={view}
            title={title}
            description={description}
            trail={trail}
            data={{ '@type': 'CollectionPage' }}
          />
        )
      }
    >
      <Breadcrumbs view={view} trail={trail} />
      <h1 dir="auto" lang={lang}>
        <Words text={title} />
      </h1>
      {text && (
        <p className="lead" dir="auto" lang={lang}>
          <Words text={text} />
        </p>
      )}
      {topics.length > 0 && <Cards view={view} topics={topics} />}
      {links.length > 0 && <LinkList view={view} links={links} />}
      <Pager
        view={view}
        part={part}
        parts={parts.length}
        addressOf={(to) => view.links.to(parts[to - 1] ?? '')}
      />
      {groups.map(({ title, section, links }) => (
        <section key={section?.path ?? title} className="block">
          <h2 dir="auto" lang={section?.lang}>
            {title}
          </h2>
          {section && (
            <a
              href={view.links.to(section.path)}
              aria-label={`${title}: ${countAnswers(view, section.count)}`}
            >
              {countAnswers(view, section.count)}
            </a>
          )}
          <LinkList view={view} links={links} />
        </section>
      ))}
    </Layout>
  );
}
