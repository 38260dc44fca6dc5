import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Language } from '../../../contract/appearance.ts';
import { offeredLanguages } from '../../../contract/languages.ts';
import { pagePath, type Surface } from '../../../contract/publishing.ts';
import { absoluteLinks, folderOf, linksFrom, PATHS } from '../../../contract/site-addresses.ts';
import { textsIn } from '../../../contract/texts/index.ts';
import type { Texts } from '../../../contract/texts/texts.ts';
import { ChatPage } from '../../../viewer/page/ChatPage.tsx';
import { ErrorPage } from '../../../viewer/page/ErrorPage.tsx';
import type { LanguageLink, PageLink, View } from '../../../viewer/page/model.ts';
import type { Site } from '../sites/sites.service.ts';
import { readAssets } from './assets.ts';
import { linkTo } from './entry.ts';
import { isLightLogo } from './logo.ts';
import { isLarge, type Outline } from './outline.ts';
import type { Publication } from './publication.ts';
import { nameLang } from './topics.ts';

export function toHtml(document: ReactElement): string {
  return `<!doctype html>${renderToStaticMarkup(document)}`;
}

export function textsOf({ settings }: Site): Texts {
  return textsIn(settings.language, settings.ownTexts);
}

const MOST_NOTICES = 5;

export function noticesOf({ pinned }: Outline): PageLink[] {
  return pinned.slice(0, MOST_NOTICES).map((entry) => ({ ...linkTo(entry), text: entry.notice }));
}

/** The same page in each of the site's languages, if it has several. */
function languagesOf({ site, outline, place }: Publication, path: string, surface: Surface): LanguageLink[] {
  const { settings } = outline.edition.site;
  if (settings.languages.length === 0) return [];
  return offeredLanguages(settings).map((language) => {
    const folder = folderOf(language, settings.language);
    return {
      language,
      href:
        surface === 'view'
          ? linksFrom(place, path, folder).to(path)
          : pagePath(surface, site.scope.siteId, folder),
      url: absoluteLinks(place, folder)?.to(path),
      offer: textsIn(language, settings.ownTexts).page.offer,
    };
  });
}

/** What the page at this path shares with all others. */
export async function viewOf(
  publication: Publication,
  path: string,
  surface: Surface = 'view',
): Promise<View> {
  const { deps, site, outline, place } = publication;
  const publicId = site.scope.siteId;
  const links = linksFrom(place, path);
  // A large site's list is not its home page, but links to the list's parts and keywords still lead there.
  const list = links.to(PATHS.home) + (isLarge(outline) ? '?page=1' : '');
  return {
    assets: await readAssets(),
    place,
    path,
    links,
    list: surface === 'demo' ? pagePath(surface, publicId, place.folder) : list,
    languages: languagesOf(publication, path, surface),
    nameLang: nameLang(outline),
    publicId,
    settings: { ...site.settings, chatbot: site.settings.chatbot && place.kind === 'server' },
    texts: textsOf(site),
    surface,
    preview: false,
    notices: noticesOf(outline),
    lightLogo: await isLightLogo(deps, site.settings.logo),
  };
}

export async function renderChatPage(publication: Publication): Promise<string> {
  return toHtml(<ChatPage view={await viewOf(publication, PATHS.home, 'chat')} />);
}

export async function renderErrorPage(status: number, language: Language): Promise<string> {
  return toHtml(<ErrorPage assets={await readAssets()} status={status} language={language} />);
}
