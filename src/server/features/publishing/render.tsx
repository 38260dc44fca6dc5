import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Language } from '../../../contract/appearance.ts';
import type { Selection, Surface } from '../../../contract/publishing.ts';
import type { SiteSettings } from '../../../contract/settings.ts';
import { presentAnswer } from '../../../viewer/answer-html.ts';
import { ChatPage } from '../../../viewer/page/ChatPage.tsx';
import { ErrorPage } from '../../../viewer/page/ErrorPage.tsx';
import { HelpPage } from '../../../viewer/page/HelpPage.tsx';
import type { Listing, ShownFaq, View } from '../../../viewer/page/model.ts';
import { themeOf } from '../../../viewer/page/theme.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { VisibleFaq } from '../faqs/faqs.service.ts';
import type { Site } from '../sites/sites.service.ts';
import { readAssets } from './assets.ts';
import { mapFaqs, type Outline, partsOf, pillsOf } from './outline.ts';

function toHtml(document: ReactElement): string {
  return `<!doctype html>${renderToStaticMarkup(document)}`;
}

export function toShownFaq(
  settings: SiteSettings,
  { id, question, answer, tags }: Pick<VisibleFaq, 'id' | 'question' | 'answer' | 'tags'>,
  formerIds: number[] = [],
): ShownFaq {
  const html = presentAnswer(answer, { theme: themeOf(settings), language: settings.language });
  return { id, formerIds, question, tags, html, text: htmlToText(answer) };
}

export async function loadListing(
  deps: Deps,
  site: Site,
  outline: Outline,
  { keyword, part = 1 }: Selection,
): Promise<Listing> {
  const parts = partsOf(outline, keyword);
  const faqs = await mapFaqs(deps, site.scope, parts[part - 1] ?? [], (faq, { formerIds }) =>
    toShownFaq(site.settings, faq, formerIds),
  );
  return {
    faqs,
    total: outline.entries.length,
    pills: pillsOf(outline, site),
    keyword,
    part,
    parts: parts.length,
  };
}

export async function viewOf({ config }: Deps, { scope, settings }: Site, surface: Surface): Promise<View> {
  const assets = await readAssets();
  return { assets, publicUrl: config.publicUrl, publicId: scope.siteId, settings, surface, preview: false };
}

export function renderHelpPage(view: View, listing: Listing): string {
  return toHtml(<HelpPage view={view} listing={listing} />);
}

export function renderChatPage(view: View): string {
  return toHtml(<ChatPage view={view} />);
}

export async function renderErrorPage(status: number, language: Language): Promise<string> {
  return toHtml(<ErrorPage assets={await readAssets()} status={status} language={language} />);
}
