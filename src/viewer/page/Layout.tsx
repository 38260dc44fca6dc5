import type { ReactElement, ReactNode } from 'react';
import { PATHS } from '../../contract/site-addresses.ts';
import type { Texts } from '../../contract/texts/texts.ts';
import { Words } from '../Words.tsx';
import { Banner, Menu } from './Banner.tsx';
import { ChatSlot } from './ChatSlot.tsx';
import { Document } from './Document.tsx';
import { Icon } from './Icon.tsx';
import { setupFor, type View } from './model.ts';

/** Without JavaScript it leads to a page of results, which only a server can make. */
function SearchBox({
  view: {
    links,
    place,
    texts: { search: texts },
  },
  query,
}: {
  view: View;
  query?: string;
}): ReactElement {
  return (
    <search>
      <form action={place.kind === 'server' ? links.to(PATHS.search) : undefined}>
        <Icon name="search" />
        <input
          id="query"
          name="q"
          type="search"
          dir="auto"
          defaultValue={query}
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
      </form>
    </search>
  );
}

function Notices({
  view: { notices, links, path: here, surface, texts },
}: {
  view: View;
}): ReactElement | null {
  const shown = notices.filter(({ path }) => path !== here);
  if (shown.length === 0) return null;
  return (
    <section className="pinned" aria-label={texts.page.notices}>
      {shown.map(({ path, title, text = '', lang }) => (
        <a key={path} href={links.to(path)} target={surface === 'view' ? undefined : '_blank'}>
          <Icon name="notice" />
          <span dir="auto" lang={lang}>
            <strong>
              <Words text={title} />
            </strong>{' '}
            <Words text={text} />
          </span>
        </a>
      ))}
    </section>
  );
}

function Contact({ email, texts }: { email: string; texts: Texts['page'] }): ReactElement {
  return (
    <section className="contact">
      <div>
        <h2>{texts.stillNeedHelp}</h2>
        <p>{texts.writeToUs}</p>
      </div>
      <a className="button" href={`mailto:${email.split('@').map(encodeURIComponent).join('@')}`}>
        <Icon name="mail" />
        <bdi>{email}</bdi>
      </a>
    </section>
  );
}

interface LayoutProps {
  view: View;
  /** The site's name is the heading of a home page. Any other page brings its own. */
  kind: 'home' | 'wide home' | 'inner';
  title: string;
  head: ReactNode;
  /** False where there is nothing to find. */
  searchable?: boolean;
  query?: string;
  children: ReactNode;
}

/** What every page of a site has around its content. */
export function Layout({
  view,
  kind,
  title,
  head,
  searchable = true,
  query,
  children,
}: LayoutProps): ReactElement {
  const { assets, links, settings, texts } = view;
  return (
    <Document
      assets={assets}
      look={settings}
      links={links}
      title={title}
      icon={settings.favicon ?? settings.logo}
      setup={setupFor(view)}
      head={head}
    >
      <Banner view={view} tall={kind !== 'inner'} />
      <main className={`column ${kind}`}>
        <div className="tools">
          {searchable && <SearchBox view={view} query={query} />}
          {settings.chatbot && <ChatSlot texts={texts.page} />}
        </div>
        <div id="results" role="listbox" aria-label={texts.search.results} hidden />
        <div id="search-notice" className="notice" hidden />
        {settings.chatbot && searchable && (
          <button id="ask-chat" className="button" type="button">
            <Icon name="chat" />
            {texts.search.askInChat}
          </button>
        )}
        <div id="content">
          <Notices view={view} />
          {children}
        </div>
        {settings.contactEmail && <Contact email={settings.contactEmail} texts={texts.page} />}
        <div id="status" className="visually-hidden" role="status" />
      </main>
      <footer className="column">
        <Menu view={view} label={texts.page.footerLinks} links={settings.footerLinks} />
        {settings.poweredBy && texts.page.poweredBy}
      </footer>
    </Document>
  );
}
