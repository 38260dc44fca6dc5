import { BANNER_NAMES, bannerPath, PICTURE_SETTINGS } from '../../../contract/appearance.ts';
import { countKeywords } from '../../../contract/keywords.ts';
import { type SiteSettingsInput, siteSettingsInput } from '../../../contract/settings.ts';
import { PATHS } from '../../../contract/site-addresses.ts';
import type { Listing, View } from '../../../viewer/page/model.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { parseInput } from '../../platform/http/validation.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { ownsImage } from '../sites/images.service.ts';
import { renderHome } from './home-page.tsx';
import { loadListing, renderList } from './list-page.tsx';
import { isLarge } from './outline.ts';
import type { Publication } from './publication.ts';
import { viewOf } from './render.tsx';
import { toShownFaq } from './shown-faq.ts';

const PLACEHOLDERS = [
  {
    question: 'What will visitors see here?',
    answer: '<p>Your own questions and answers. These examples appear only in the preview.</p>',
    tags: ['example'],
  },
  {
    question: 'What does an answer look like?',
    answer:
      '<p>Like this one, which has:</p><ul><li><strong>Bold</strong> and <em>italic</em> words</li><li>A list</li></ul>',
    tags: ['example', 'answers'],
  },
  {
    question: 'How do I replace these examples?',
    answer: '<p>Publish your first FAQ on My FAQs.</p>',
    tags: ['example', 'publishing'],
  },
];

function placeholderListing(view: View): Listing {
  return {
    faqs: PLACEHOLDERS.map((faq, id) => toShownFaq(view, { ...faq, id, slug: '' })),
    total: PLACEHOLDERS.length,
    pills: countKeywords(PLACEHOLDERS)
      .slice(0, view.settings.categoryNumber)
      .map((pill) => ({ ...pill, title: pill.keyword })),
    part: 1,
    parts: 1,
  };
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new AppError('bad_input', '"settings" must be JSON.');
  }
}

/** A picture that saving would first have to download is left out, so the saved one shows in its place. */
async function withoutForeignPictures(
  deps: Deps,
  scope: SiteScope,
  change: SiteSettingsInput,
): Promise<SiteSettingsInput> {
  const kept = { ...change };
  for (const field of PICTURE_SETTINGS) {
    const path = change[field];
    if (path && !BANNER_NAMES.map(bannerPath).includes(path) && !(await ownsImage(deps, scope, path)))
      delete kept[field];
  }
  return kept;
}

export async function renderPreview(saved: Publication, settingsJson: string): Promise<string> {
  const { deps, site, outline } = saved;
  const change = await withoutForeignPictures(
    deps,
    site.scope,
    parseInput(siteSettingsInput, parseJson(settingsJson)),
  );
  const publication = { ...saved, site: { ...site, settings: { ...site.settings, ...change } } };
  const view = { ...(await viewOf(publication, PATHS.home)), preview: true };
  if (isLarge(outline)) return renderHome(publication, view);
  return renderList(
    view,
    outline.entries.length > 0 ? await loadListing(publication, view, {}) : placeholderListing(view),
  );
}
