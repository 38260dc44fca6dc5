import type { ReactElement } from 'react';
import { FONT_NAMES, fontStack, fontStylesheet } from '../../contract/appearance.ts';
import type { ShownFaq, View } from './model.ts';

/** By these the script knows an FAQ, also under the ids of those merged into it. */
export function idsOf({ id, formerIds }: ShownFaq): string {
  return [id, ...formerIds].join(' ');
}

/** The stylesheets of the fonts that these answers use. */
export function Fonts({ view, faqs }: { view: View; faqs: ShownFaq[] }): ReactElement[] {
  const styled = faqs.filter((faq) => faq.html.includes('font-family:'));
  return FONT_NAMES.filter((font) => styled.some((faq) => faq.html.includes(fontStack(font)))).map((font) => (
    <link key={font} rel="stylesheet" href={view.links.toFile(fontStylesheet(font))} />
  ));
}

export function Answer({
  view: {
    links,
    place,
    texts: { answer: texts },
  },
  faq,
}: {
  view: View;
  faq: ShownFaq;
}): ReactElement {
  return (
    <div className="answer">
      {faq.lang && <p className="untranslated">{texts.untranslated}</p>}
      <div className="prose" dir="auto" lang={faq.lang} dangerouslySetInnerHTML={{ __html: faq.html }} />
      <div className="actions">
        {place.kind === 'server' && (
          <div className="vote">
            <span>{texts.helpful}</span>
            <button type="button" value="yes">
              {texts.yes}
            </button>
            <button type="button" value="no">
              {texts.no}
            </button>
          </div>
        )}
        <a className="copy" href={links.to(faq.path)}>
          {texts.copyLink}
        </a>
      </div>
    </div>
  );
}
