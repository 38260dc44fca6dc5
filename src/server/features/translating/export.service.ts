import type { Language } from '../../../contract/appearance.ts';
import type { Original, TextKind, Translation } from '../../../contract/translations.ts';
import { isWithheld } from '../../../contract/visibility.ts';
import { type Unit, unitId } from '../../engine/translating/units.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { getSite } from '../sites/sites.service.ts';
import { findTranslations } from '../translations/translations.service.ts';
import { refuseUnoffered } from './change.ts';
import { writeUnits } from './files.ts';
import { listOriginals } from './texts.service.ts';

const FILES = {
  xliff: { ending: 'xlf', type: 'application/xliff+xml' },
  csv: { ending: 'csv', type: 'text/csv' },
} as const;

const NOTES: Record<TextKind, { title: string; body?: string }> = {
  faq: { title: 'A question.', body: 'Its answer, in HTML. Please keep the tags.' },
  section: { title: "A section's name.", body: "A section's description." },
  setting: { title: "The site's name, or the chatbot's name or greeting." },
  link: { title: 'A link in the header or footer.' },
  keyword: { title: 'A topic.' },
};

export async function exportTranslations(
  deps: Deps,
  scope: SiteScope,
  language: Language,
  { format, only }: { format: keyof typeof FILES; only?: 'due' },
): Promise<{ name: string; type: string; content: string }> {
  const site = await getSite(deps, scope);
  refuseUnoffered(site, language);
  // The file goes to somebody outside.
  const originals = await listOriginals(deps, site, (faq) => !isWithheld(faq));
  const found = await findTranslations(deps, site, originals, [language]);

  function unitsOf(original: Original, translation: Translation | undefined): Unit[] {
    if (only && translation && !translation.outdated) return [];
    const parts = (['title', 'body'] as const).filter((part) => original[part]);
    return parts.map((part) => {
      const needsReview = translation !== undefined && translation.source[part] !== original[part];
      const names = site.settings.untranslatedNames.filter((name) => original[part].includes(name));
      const notes = [
        NOTES[original.kind][part],
        needsReview && 'The original has changed since this was translated.',
        names.length > 0 && `Do not translate: ${names.join(', ')}`,
      ];
      return {
        id: unitId({ ...original, siteId: scope.siteId, language, part }),
        source: original[part],
        target: translation?.[part] ?? '',
        note: notes.filter(Boolean).join(' '),
        needsReview,
      };
    });
  }

  const units = originals.flatMap((original, at) => unitsOf(original, found[at]?.[0]));
  return {
    name: `translations-${language}.${FILES[format].ending}`,
    type: FILES[format].type,
    content: await writeUnits(format, units, site.settings.language, language),
  };
}
