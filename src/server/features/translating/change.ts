import type { Language } from '../../../contract/appearance.ts';
import type { EventType } from '../../../contract/events.ts';
import { languageName } from '../../../contract/languages.ts';
import type { Original, SeenTranslation, Translation } from '../../../contract/translations.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { type NewEvent, recordEvents } from '../../platform/events/record.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { actorEmail } from '../accounts/accounts.service.ts';
import { touchFaqs } from '../faqs/faqs.service.ts';
import { changeSite, getSite, type Site } from '../sites/sites.service.ts';
import { type Content, type Held, storeTranslation } from '../translations/store.service.ts';
import { findTranslations } from '../translations/translations.service.ts';
import { getOriginals, getTranslatedText } from './texts.service.ts';

/** A translation as it is to be, and what to call that. */
export interface Outcome {
  content: Content;
  event: EventType;
  /** Who wrote the wording, if not the actor. */
  proposer?: string | null;
}

type Decide = (held: Held, deps: Deps) => Promise<Outcome | undefined> | Outcome | undefined;

export function refuseUnoffered({ settings }: Site, language: Language): void {
  if (settings.languages.includes(language)) return;
  const name = languageName(language);
  throw new AppError(
    'bad_input',
    language === settings.language
      ? `${name} is this site's own language, so it needs no translation.`
      : `This site is not offered in ${name}. Please add it to the languages in the settings first.`,
  );
}

/**
 * The one way to write translations: all or nothing, with history and events. `decide` gives nothing for one that is to
 * stay as it is. Each text may be named once. Gives how many were written.
 */
export function changeTranslations(
  deps: Deps,
  scope: SiteScope,
  language: Language,
  entries: SeenTranslation[],
  decide: Decide,
): Promise<number> {
  return changeSite(deps, scope, async (deps, version) => {
    const site = await getSite(deps, scope);
    const originals = await getOriginals(deps, site, entries);
    refuseUnoffered(site, language);
    const found = await findTranslations(deps, site, originals, [language]);
    const actor = await actorEmail(deps, scope);
    const events: NewEvent[] = [];
    const faqIds: number[] = [];
    for (const [at, entry] of entries.entries()) {
      const held = { original: originals[at] as Original, before: found[at]?.[0], actor };
      if (entry.revision !== undefined && entry.revision !== (held.before?.revision ?? 0)) {
        throw new AppError(
          'conflict',
          'This translation was changed somewhere else since you opened it. Nothing was overwritten.',
        );
      }
      if (entry.kind === 'faq' && !held.original.body)
        throw new AppError(
          'bad_input',
          'This FAQ has no answer yet. Please write that before its translation.',
        );
      const outcome = await decide(held, deps);
      if (!outcome) continue;
      await storeTranslation(deps, scope, language, held, outcome.content, outcome.proposer);
      events.push({ type: outcome.event, subject: entry.key, label: held.original.title, detail: language });
      if (entry.kind === 'faq') faqIds.push(Number(entry.key));
    }
    await touchFaqs(deps, scope, faqIds, version);
    await recordEvents(deps, scope, events);
    return events.length;
  });
}

/** For one text. Gives its translation as it then is. */
export async function changeTranslation(
  deps: Deps,
  scope: SiteScope,
  language: Language,
  seen: SeenTranslation,
  decide: Decide,
): Promise<Translation> {
  await changeTranslations(deps, scope, language, [seen], decide);
  return (await getTranslatedText(deps, scope, seen, language)).translation as Translation;
}
