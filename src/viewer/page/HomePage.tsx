import type { ReactElement } from 'react';
import { PATHS } from '../../contract/site-addresses.ts';
import { Layout } from './Layout.tsx';
import { Metadata } from './Metadata.tsx';
import type { PageLink, Topic, View } from './model.ts';
import { Cards, LinkList } from './navigation.tsx';

export interface Home {
  topics: Topic[];
  hasMoreTopics: boolean;
  answers: PageLink[];
  /** False until visitors have read any, when the owner's first ones stand in. */
  areMostRead: boolean;
  total: number;
}

/** A large site's home page, which stays the same size however the site grows. */
export function HomePage({ view, home }: { view: View; home: Home }): ReactElement {
  const { topics, hasMoreTopics, answers, areMostRead, total } = home;
  const { pageName, language } = view.settings;
  const texts = view.texts.page;
  const description = (topics.length > 1 ? topics : answers).map(({ title }) => title).join(' · ');
  return (
    <Layout
      view={view}
      kind="wide home"
      title={pageName}
      head={
        <Metadata
          view={view}
          title={pageName}
          description={description}
          data={{ '@type': 'CollectionPage' }}
        />
      }
    >
      {topics.length > 0 && (
        <section className="block">
          <h2>{texts.browse}</h2>
          {hasMoreTopics && <a href={view.links.to(PATHS.sections)}>{texts.allTopics}</a>}
          <Cards view={view} topics={topics} />
        </section>
      )}
      <section className="block">
        <h2>{areMostRead ? texts.mostRead : texts.startHere}</h2>
        <LinkList view={view} links={answers} />
      </section>
      <a className="button all" href={view.links.to(PATHS.all())}>
        {texts.allAnswers} <small>{total.toLocaleString(language)}</small>
      </a>
    </Layout>
  );
}
