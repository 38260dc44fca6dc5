import type { ReactElement } from 'react';
import { fill } from '../../contract/texts/texts.ts';
import { FaqList } from './FaqList.tsx';
import { Layout } from './Layout.tsx';
import { Metadata, questionsData } from './Metadata.tsx';
import type { Listing, View } from './model.ts';

/** The list in which answers open in place: a small site's home page, and every frame. */
export function HelpPage({ view, listing }: { view: View; listing: Listing }): ReactElement {
  const { pageName } = view.settings;
  const { faqs, keyword, part, parts, total } = listing;
  const texts = view.texts.page;
  const title = [pageName, keyword, part > 1 && fill(texts.pageOf, { part, parts })];
  return (
    <Layout
      view={view}
      kind="home"
      title={title.filter(Boolean).join(' – ')}
      searchable={total > 0}
      head={
        <Metadata
          view={view}
          title={pageName}
          description={faqs
            .slice(0, 10)
            .map((faq) => faq.question)
            .join(' ')}
          data={faqs.length > 0 ? questionsData(faqs) : undefined}
        />
      }
    >
      {total > 0 ? (
        <FaqList view={view} listing={listing} />
      ) : (
        <div className="notice">
          <strong>{texts.empty}</strong>
          {texts.emptyHint}
        </div>
      )}
    </Layout>
  );
}
