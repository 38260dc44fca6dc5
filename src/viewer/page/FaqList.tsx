import type { ReactElement } from 'react';
import { faqAnchor, listAddress } from '../../contract/publishing.ts';
import { Words } from '../Words.tsx';
import { Answer, Fonts, idsOf } from './Answer.tsx';
import type { Listing, ShownFaq, View } from './model.ts';
import { Pager } from './navigation.tsx';

interface ListProps {
  view: View;
  listing: Listing;
}

function Pills({
  view: {
    list,
    texts: { page: texts },
  },
  listing,
}: ListProps): ReactElement {
  return (
    <nav className="pills" aria-label={texts.keywords}>
      {[{ keyword: '', count: listing.total, title: texts.showAll, lang: undefined }, ...listing.pills].map(
        ({ keyword, count, title, lang }) => (
          <a
            key={keyword}
            href={listAddress(list, { keyword })}
            data-keyword={keyword}
            aria-current={keyword === (listing.keyword ?? '')}
          >
            <span dir="auto" lang={lang}>
              {title}
            </span>{' '}
            <small>{count}</small>
          </a>
        ),
      )}
    </nav>
  );
}

function Faqs({ view, faqs }: { view: View; faqs: ShownFaq[] }): ReactElement[] {
  return faqs.map((faq) => (
    <details
      key={faq.id}
      name="faq"
      id={faqAnchor(faq.id)}
      data-ids={idsOf(faq)}
      data-keywords={faq.tags.join(',')}
    >
      <summary>
        <h2 dir="auto" lang={faq.lang}>
          <Words text={faq.question} />
        </h2>
      </summary>
      <Answer view={view} faq={faq} />
    </details>
  ));
}

/** The script swaps this element for another part's, so it brings the fonts that its answers use. */
export function FaqList({ view, listing }: ListProps): ReactElement {
  const { faqs, groups, keyword, pills, part, parts, total } = listing;
  return (
    <div id="list" data-whole={faqs.length === total ? '' : undefined}>
      <Fonts view={view} faqs={faqs} />
      {pills.length > 0 && <Pills view={view} listing={listing} />}
      {groups?.map(({ title, lang, ids }) => (
        <div key={ids[0]} className="group">
          <p dir="auto" lang={lang}>
            {title || view.texts.page.moreAnswers}
          </p>
          <Faqs view={view} faqs={faqs.filter(({ id }) => ids.includes(id))} />
        </div>
      )) ?? <Faqs view={view} faqs={faqs} />}
      <Pager
        view={view}
        part={part}
        parts={parts}
        addressOf={(to) => listAddress(view.list, { keyword, part: to })}
      />
    </div>
  );
}
