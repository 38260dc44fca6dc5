import type { ReactElement } from 'react';
import { fill, TEXTS, type Texts } from '../texts.ts';
import { ChatSlot } from './ChatSlot.tsx';
import { Document } from './Document.tsx';
import { FaqList } from './FaqList.tsx';
import { Icon } from './Icon.tsx';
import { isUpload, Metadata } from './Metadata.tsx';
import { type Listing, setupFor, type View } from './model.ts';

function Banner({
  view: {
    links,
    settings: { banner, logo, pageName },
  },
}: {
  view: View;
}): ReactElement {
  return (
    <header className={isUpload(banner) ? 'banner shaded' : 'banner'}>
      <img className="backdrop" src={links.toFile(banner)} alt="" />
      <div className="column">
        {logo && <img className="logo" src={links.toFile(logo)} alt="" />}
        <h1 dir="auto">{pageName}</h1>
      </div>
    </header>
  );
}

function SearchBox({ texts }: { texts: Texts }): ReactElement {
  return (
    <search>
      <Icon name="search" />
      <input
        id="query"
        type="search"
        dir="auto"
        placeholder={texts.search}
        maxLength={200}
        autoComplete="off"
        enterKeyHint="search"
        role="combobox"
        aria-label={texts.search}
        aria-autocomplete="list"
        aria-controls="results"
        aria-expanded="false"
      />
    </search>
  );
}

function Contact({ email, texts }: { email: string; texts: Texts }): ReactElement {
  return (
    <section className="contact">
      <div>
        <h2>{texts.stillNeedHelp}</h2>
        <p>{texts.writeToUs}</p>
      </div>
      <a href={`mailto:${email.split('@').map(encodeURIComponent).join('@')}`}>
        <Icon name="mail" />
        <bdi>{email}</bdi>
      </a>
    </section>
  );
}

export function HelpPage({ view, listing }: { view: View; listing: Listing }): ReactElement {
  const { assets, settings } = view;
  const { keyword, part, parts, total } = listing;
  const texts = TEXTS[settings.language];
  const title = [settings.pageName, keyword, part > 1 && fill(texts.pageOf, { part, parts })];
  return (
    <Document
      assets={assets}
      look={settings}
      links={view.links}
      title={title.filter(Boolean).join(' – ')}
      icon={settings.logo}
      setup={setupFor(view)}
      head={<Metadata view={view} listing={listing} />}
    >
      <Banner view={view} />
      <main className="column">
        <div className="tools">
          {total > 0 && <SearchBox texts={texts} />}
          {settings.chatbot && <ChatSlot texts={texts} />}
        </div>
        <div id="results" role="listbox" aria-label={texts.results} hidden />
        <div id="search-notice" className="notice" hidden />
        {settings.chatbot && total > 0 && (
          <button id="ask-chat" type="button">
            <Icon name="chat" />
            {texts.askInChat}
          </button>
        )}
        {total > 0 ? (
          <FaqList view={view} listing={listing} />
        ) : (
          <div className="notice">
            <strong>{texts.empty}</strong>
            {texts.emptyHint}
          </div>
        )}
        {settings.contactEmail && <Contact email={settings.contactEmail} texts={texts} />}
        <div id="status" className="visually-hidden" role="status" />
      </main>
      <footer className="column">{texts.poweredBy}</footer>
    </Document>
  );
}
