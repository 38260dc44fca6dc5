import { BANNER_NAMES, bannerPath } from '../../../contract/appearance.ts';
import { countKeywords } from '../../../contract/keywords.ts';
import { type SiteSettings, type SiteSettingsInput, siteSettingsInput } from '../../../contract/settings.ts';
import type { Listing } from '../../../viewer/page/model.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { parseInput } from '../../platform/http/validation.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { ownsImage } from '../sites/images.service.ts';
import { getSite } from '../sites/sites.service.ts';
import type { OutlineOf } from './outline.ts';
import { loadListing, renderHelpPage, toShownFaq, viewOf } from './render.tsx';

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

function placeholderListing(settings: SiteSettings): Listing {
  return {
    faqs: PLACEHOLDERS.map((faq, id) => toShownFaq(settings, { ...faq, id })),
    total: PLACEHOLDERS.length,
    pills: countKeywords(PLACEHOLDERS).slice(0, settings.categoryNumber),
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
  for (const field of ['banner', 'logo'] as const) {
    const path = change[field];
    if (path && !BANNER_NAMES.map(bannerPath).includes(path) && !(await ownsImage(deps, scope, path)))
      delete kept[field];
  }
  return kept;
}

export async function renderPreview(
  deps: Deps,
  scope: SiteScope,
  settingsJson: string,
  outlineOf: OutlineOf,
): Promise<string> {
  const change = await withoutForeignPictures(
    deps,
    scope,
    parseInput(siteSettingsInput, parseJson(settingsJson)),
  );
  const saved = await getSite(deps, scope);
  const site = { ...saved, settings: { ...saved.settings, ...change } };
  const outline = await outlineOf(saved);
  const listing =
    outline.entries.length > 0
      ? await loadListing(deps, site, outline, {})
      : placeholderListing(site.settings);
  return renderHelpPage({ ...(await viewOf(deps, site, 'view')), preview: true }, listing);
}
