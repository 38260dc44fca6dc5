import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Language } from '../../../contract/appearance.ts';
import { pagePath, type Surface } from '../../../contract/publishing.ts';
import { linksFrom, PATHS } from '../../../contract/site-addresses.ts';
import { ChatPage } from '../../../viewer/page/ChatPage.tsx';
import { ErrorPage } from '../../../viewer/page/ErrorPage.tsx';
import type { View } from '../../../viewer/page/model.ts';
import { readAssets } from './assets.ts';
import type { Publication } from './publication.ts';

export function toHtml(document: ReactElement): string {
  return `<!doctype html>${renderToStaticMarkup(document)}`;
}

/** What the page at this path shares with all others. */
export async function viewOf(
  { site, place }: Publication,
  path: string,
  surface: Surface = 'view',
): Promise<View> {
  const publicId = site.scope.siteId;
  const links = linksFrom(place, path);
  return {
    assets: await readAssets(),
    place,
    path,
    links,
    list: surface === 'demo' ? pagePath(surface, publicId) : links.to(PATHS.home),
    publicId,
    settings: { ...site.settings, chatbot: site.settings.chatbot && place.kind === 'server' },
    surface,
    preview: false,
  };
}

export async function renderChatPage(publication: Publication): Promise<string> {
  return toHtml(<ChatPage view={await viewOf(publication, PATHS.home, 'chat')} />);
}

export async function renderErrorPage(status: number, language: Language): Promise<string> {
  return toHtml(<ErrorPage assets={await readAssets()} status={status} language={language} />);
}
