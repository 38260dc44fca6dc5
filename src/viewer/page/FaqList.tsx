import type { ReactElement } from 'react';
import { FONT_NAMES, fontStack, fontStylesheet } from '../../contract/appearance.ts';
import { faqAnchor, listAddress } from '../../contract/publishing.ts';
import { PATHS } from '../../contract/site-addresses.ts';
import { fill, TEXTS } from '../texts.ts';
import type { Listing, ShownFaq, View } from './model.ts';

interface ListProps {
  view: View;
  listing: Listing;
}

function Pills({ view: { list, settings }, listing }: ListProps): ReactElement {
  const texts = TEXTS[settings.language];
  return (
    <nav className="pills" aria-label={texts.keywords}>
      {[{ keyword: '', count: listing.total }, ...listing.pills].map(({ keyword, count }) => (
        <a
          key={keyword}
          href={listAddress(list, { keyword })}
          data-keyword={keyword}
          aria-current={keyword === (listing.keyword ?? '')}
        >
          <span dir="auto">{keyword || texts.showAll}</span> <small>{count}</small>
        </a>
      ))}
    </nav>
  );
}

function Faq({ view: { links, place, settings }, faq }: { view: View; faq: ShownFaq }): ReactElement {
  const texts = TEXTS[settings.language];
  return (
    <details
      name="faq"
      id={faqAnchor(faq.id)}
      data-ids={[faq.id, ...faq.formerIds].join(' ')}
      data-keywords={faq.tags.join(',')}
    >
      <summary>
        <h2 dir="auto">{faq.question}</h2>
      </summary>
      <div className="answer">
        <div className="prose" dir="auto" dangerouslySetInnerHTML={{ __html: faq.html }} />
        <div className="actions">
          <div className="vote" hidden={place.kind === 'files'}>
            <span>{texts.helpful}</span>
            <button type="button" value="yes">
              {texts.yes}
            </button>
            <button type="button" value="no">
              {texts.no}
            </button>
          </div>
          <a className="copy" href={`${links.to(PATHS.home)}#${faqAnchor(faq.id)}`}>
            {texts.copyLink}
          </a>
        </div>
      </div>
    </details>
  );
}

function Pager({ view: { list, settings }, listing }: ListProps): ReactElement {
  const { keyword, part, parts } = listing;
  const texts = TEXTS[settings.language];
  const link = (to: number, rel: string, label: string): ReactElement => (
    <a rel={rel} href={listAddress(list, { keyword, part: to })}>
      {label}
    </a>
  );
  return (
    <nav className="pager" aria-label={texts.pages}>
      {part > 1 && link(part - 1, 'prev', texts.previous)}
      <span>{fill(texts.pageOf, { part, parts })}</span>
      {part < parts && link(part + 1, 'next', texts.next)}
    </nav>
  );
}

/** The script swaps this element for another part's, so it brings the fonts that its answers use. */
export function FaqList({ view, listing }: ListProps): ReactElement {
  const { faqs, pills, parts, total } = listing;
  const styled = faqs.filter((faq) => faq.html.includes('font-family:'));
  const fonts = FONT_NAMES.filter((font) => styled.some((faq) => faq.html.includes(fontStack(font))));
  return (
    <div id="list" data-whole={faqs.length === total ? '' : undefined}>
      {fonts.map((font) => (
        <link key={font} rel="stylesheet" href={view.links.toFile(fontStylesheet(font))} />
      ))}
      {pills.length > 0 && <Pills view={view} listing={listing} />}
      {faqs.map((faq) => (
        <Faq key={faq.id} view={view} faq={faq} />
      ))}
      {parts > 1 && <Pager view={view} listing={listing} />}
    </div>
  );
}
