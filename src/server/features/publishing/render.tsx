import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Language } from '../../../contract/appearance.ts';
import type { PageSettings } from '../../../contract/pages.ts';
import type { Selection, Surface } from '../../../contract/publishing.ts';
import { presentAnswer } from '../../../viewer/answer-html.ts';
import { ChatPage } from '../../../viewer/page/ChatPage.tsx';
import { ErrorPage } from '../../../viewer/page/ErrorPage.tsx';
import { HelpPage } from '../../../viewer/page/HelpPage.tsx';
import type { Listing, ShownFaq, Site } from '../../../viewer/page/model.ts';
import { themeOf } from '../../../viewer/page/theme.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import type { Deps } from '../../platform/deps.ts';
import type { VisibleFaq } from '../faqs/faqs.service.ts';
import type { Page } from '../pages/pages.service.ts';
import { readAssets } from './assets.ts';
import { mapFaqs, type Outline, partsOf, pillsOf } from './outline.ts';

function toHtml(document: ReactElement): string {
  return `<!doctype html>${renderToStaticMarkup(document)}`;
}

export function toShownFaq(
  settings: PageSettings,
  { id, question, answer, tags }: Omit<VisibleFaq, 'order'>,
  formerIds: number[] = [],
): ShownFaq {
  const html = presentAnswer(answer, { theme: themeOf(settings), language: settings.language });
  return { id, formerIds, question, tags, html, text: htmlToText(answer) };
}

export async function loadListing(
  deps: Deps,
  page: Page,
  outline: Outline,
  { keyword, part = 1 }: Selection,
): Promise<Listing> {
  const parts = partsOf(outline, keyword);
  const faqs = await mapFaqs(deps, page.scope, parts[part - 1] ?? [], (faq, { formerIds }) =>
    toShownFaq(page.settings, faq, formerIds),
  );
  return {
    faqs,
    total: outline.entries.length,
    pills: pillsOf(outline, page),
    keyword,
    part,
    parts: parts.length,
  };
}

export async function siteOf({ config }: Deps, { scope, settings }: Page, surface: Surface): Promise<Site> {
  const assets = await readAssets();
  return { assets, publicUrl: config.publicUrl, publicId: scope.pageId, settings, surface, preview: false };
}

export function renderHelpPage(site: Site, listing: Listing): string {
  return toHtml(<HelpPage site={site} listing={listing} />);
}

export function renderChatPage(site: Site): string {
  return toHtml(<ChatPage site={site} />);
}

export async function renderErrorPage(status: number, language: Language): Promise<string> {
  return toHtml(<ErrorPage assets={await readAssets()} status={status} language={language} />);
}
