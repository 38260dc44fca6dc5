import type { Language } from '../../../contract/appearance.ts';
import { languageName } from '../../../contract/languages.ts';
import type { TextName, Translation, Wording } from '../../../contract/translations.ts';
import { groupBy } from '../../engine/group-by.ts';
import { isSameWording } from '../../engine/translating/wording-html.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { inBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { getSite } from '../sites/sites.service.ts';
import { changeTranslations } from './change.ts';
import { outcomeOf } from './edit.service.ts';
import { prepareWording } from './prepare.ts';
import { listOriginals, nameOf } from './texts.service.ts';

export { prepareWording };

/** A translation that another site made. It has a `source` only if it is outdated. */
export interface Carried
  extends TextName,
    Pick<Translation, 'language' | 'title' | 'body' | 'status' | 'flags'> {
  source?: Wording;
}

export interface CarriedIn {
  added: (TextName & { language: Language })[];
  notes: string[];
}

/** Adds those that the site lacks, and changes none that it has. Each must have been through `prepareWording`. */
export async function carryTranslationsIn(
  deps: Deps,
  scope: SiteScope,
  carried: Carried[],
): Promise<CarriedIn> {
  const { added, notes }: CarriedIn = { added: [], notes: [] };
  if (carried.length === 0) return { added, notes };
  const site = await getSite(deps, scope);
  const known = new Set((await listOriginals(deps, site)).map(nameOf));
  for (const [language, texts] of groupBy(carried, ({ language }) => [language])) {
    const name = languageName(language);
    if (!site.settings.languages.includes(language)) {
      notes.push(
        `The translations into ${name} were left out. Add that language in the settings, and import again.`,
      );
      continue;
    }
    const once = new Map(texts.filter((text) => known.has(nameOf(text))).map((text) => [nameOf(text), text]));
    for await (const batch of inBatches([...once.values()], 50)) {
      await changeTranslations(deps, scope, language, batch, ({ original, before }) => {
        const entry = once.get(nameOf(original)) as Carried;
        const { kind, key, title, body, status, flags, source = original } = entry;
        if (!before) added.push({ kind, key, language });
        else if (!isSameWording(before, entry))
          notes.push(`“${original.title}” has another translation into ${name} here, which was kept.`);
        return before ? undefined : outcomeOf(before, { title, body, status, flags, source });
      });
    }
  }
  return { added, notes };
}
