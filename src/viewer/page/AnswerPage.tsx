import type { ReactElement } from 'react';
import { faqAnchor } from '../../contract/publishing.ts';
import { PATHS } from '../../contract/site-addresses.ts';
import { fill } from '../../contract/texts/texts.ts';
import { Words } from '../Words.tsx';
import { Answer, Fonts, idsOf } from './Answer.tsx';
import { Layout } from './Layout.tsx';
import { Metadata, questionsData } from './Metadata.tsx';
import type { PageLink, ShownFaq, View } from './model.ts';
import { Breadcrumbs, LinkList } from './navigation.tsx';

export interface Heading {
  id: string;
  title: string;
  /** From 2, since the question is the first. */
  level: number;
}

export interface Article {
  faq: ShownFaq;
  slug: string;
  updatedAt: string;
  trail: PageLink[];
  /** Empty for a short answer. */
  contents: Heading[];
  related: PageLink[];
}

export function AnswerPage({ view, article }: { view: View; article: Article }): ReactElement {
  const { faq, slug, updatedAt, trail, contents, related } = article;
  const { pageName, language, timeZone } = view.settings;
  const texts = view.texts.page;
  const date = new Date(updatedAt).toLocaleDateString(language, { dateStyle: 'long', timeZone });
  const data = { ...questionsData([faq]), dateModified: updatedAt };
  return (
    <Layout
      view={view}
      kind="inner"
      title={`${faq.question} – ${pageName}`}
      head={
        <>
          <Metadata view={view} title={faq.question} description={faq.text} trail={trail} data={data} />
          <link rel="alternate" type="text/markdown" href={view.links.to(PATHS.markdown(slug))} />
          <Fonts view={view} faqs={[faq]} />
        </>
      }
    >
      <Breadcrumbs view={view} trail={trail} />
      <article id={faqAnchor(faq.id)} data-ids={idsOf(faq)}>
        <h1 dir="auto" lang={faq.lang}>
          <Words text={faq.question} />
        </h1>
        <time dateTime={updatedAt}>{fill(texts.updated, { date })}</time>
        {contents.length > 0 && (
          <nav className="contents" aria-label={texts.contents}>
            <div>
              <strong>{texts.contents}</strong>
              {contents.map(({ id, title, level }) => (
                <a key={id} href={`#${id}`} dir="auto" lang={faq.lang} data-level={level}>
                  <Words text={title} />
                </a>
              ))}
            </div>
          </nav>
        )}
        <Answer view={view} faq={faq} />
      </article>
      {related.length > 0 && (
        <section className="block related">
          <h2>{texts.related}</h2>
          <LinkList view={view} links={related} />
        </section>
      )}
    </Layout>
  );
}
