import type { ReactElement } from 'react';
import { DEFAULT_ACCENT, type Language } from '../../contract/appearance.ts';
import { TEXTS } from '../texts.ts';
import { type Assets, Document, NO_INDEX } from './Document.tsx';

export function NotFoundPage({ assets, language }: { assets: Assets; language: Language }): ReactElement {
  const texts = TEXTS[language];
  const look = { language, darkMode: false, font: 'Inter', accentColor: DEFAULT_ACCENT } as const;
  return (
    <Document assets={assets} look={look} title={texts.notFound} head={NO_INDEX}>
      <main className="not-found">
        <span>404</span>
        <h1>{texts.notFound}</h1>
        <p>{texts.notFoundHint}</p>
      </main>
    </Document>
  );
}
