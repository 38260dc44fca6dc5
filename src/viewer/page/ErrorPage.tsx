import type { ReactElement } from 'react';
import { DEFAULT_ACCENT, type Language } from '../../contract/appearance.ts';
import { TEXTS } from '../../contract/texts/index.ts';
import { type Assets, Document, NO_INDEX } from './Document.tsx';

interface ErrorPageProps {
  assets: Assets;
  language: Language;
  status: number;
}

export function ErrorPage({ assets, language, status }: ErrorPageProps): ReactElement {
  const texts = TEXTS[language].page;
  const [title, hint] =
    status === 404 ? [texts.notFound, texts.notFoundHint] : [texts.unavailable, texts.unavailableHint];
  const look = {
    language,
    darkMode: false,
    followDevice: true,
    font: 'Inter',
    accentColor: DEFAULT_ACCENT,
  } as const;
  return (
    <Document assets={assets} look={look} title={title} head={NO_INDEX}>
      <main className="error">
        <span>{status}</span>
        <h1>{title}</h1>
        <p>{hint}</p>
      </main>
    </Document>
  );
}
