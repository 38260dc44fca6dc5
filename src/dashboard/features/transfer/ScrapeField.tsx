import type { ReactNode } from 'react';

interface Props {
  url: string;
  onUrlChange(url: string): void;
  onScraped(page: { title: string; html: string; url: string }): void;
}

/** The card form's web address with its Scrape URL button. */
export function ScrapeField(_props: Props): ReactNode {
  return null;
}
