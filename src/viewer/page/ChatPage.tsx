import type { ReactElement } from 'react';
import { ChatSlot } from './ChatSlot.tsx';
import { Document, NO_INDEX } from './Document.tsx';
import { setupFor, type View } from './model.ts';

export function ChatPage({ view }: { view: View }): ReactElement {
  const { assets, settings } = view;
  const texts = view.texts.page;
  const title = `${texts.chat} – ${settings.pageName}`;
  return (
    <Document
      assets={assets}
      look={settings}
      title={title}
      icon={settings.favicon ?? settings.logo}
      setup={setupFor(view)}
      head={NO_INDEX}
    >
      <main aria-label={title}>
        <h1 className="visually-hidden">{settings.pageName}</h1>
        <ChatSlot texts={texts} />
      </main>
    </Document>
  );
}
