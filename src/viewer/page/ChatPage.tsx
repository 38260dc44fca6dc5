import type { ReactElement } from 'react';
import { TEXTS } from '../texts.ts';
import { ChatSlot } from './ChatSlot.tsx';
import { Document, NO_INDEX } from './Document.tsx';
import { type Site, setupFor } from './model.ts';

export function ChatPage({ site }: { site: Site }): ReactElement {
  const { assets, settings } = site;
  const texts = TEXTS[settings.language];
  const title = `${texts.chat} – ${settings.pageName}`;
  return (
    <Document
      assets={assets}
      look={settings}
      title={title}
      icon={settings.logo}
      setup={setupFor(site)}
      head={NO_INDEX}
    >
      <main aria-label={title}>
        <h1 className="visually-hidden">{settings.pageName}</h1>
        <ChatSlot texts={texts} />
      </main>
    </Document>
  );
}
