import type { Language } from '../../../contract/appearance.ts';
import type { EventType } from '../../../contract/events.ts';
import { languageName } from '../../../contract/languages.ts';
import { LIMITS } from '../../../contract/limits.ts';
import type { Original, SeenTranslation, Translation } from '../../../contract/translations.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { type NewEvent, recordEvents } from '../../platform/events/record.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { actorEmail } from '../accounts/accounts.service.ts';
import { touchFaqs } from '../faqs/faqs.service.ts';
import { changeSite, countText, getSite, type Site } from '../sites/sites.service.ts';
import { findTranslations } from '../translations/translations.service.ts';
import { insertRevision, upsertTranslation } from './store.queries.ts';
import { getOriginals } from './texts.service.ts';

export type Content = Pick<Translation, 'title' | 'body' | 'status' | 'source' | 'flags' | 'proposal'>;

export interface Held<Entry> {
  entry: Entry;
  original: Original;
  before: Translation | undefined;
  actor: string | null;
}

/** A translation as it is to be, and what to call that. */
export interface Outcome {
  content: Content;
  event: EventType;
  /** Who wrote the wording, if not the actor. */
  proposer?: string | null;
}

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

function sizeOf({ title, body, source, proposal }: Content): number {
  return Buffer.byteLength(
    [title, body, source.title, source.body, proposal?.title, proposal?.body].join(''),
  );
}

function versionOf({ title, body, status, source }: Content): string {
  return JSON.stringify({ title, body, status, source: { title: source.title, body: source.body } });
}

async function store(
  deps: Deps,
  scope: SiteScope,
  language: Language,
  { original, before, actor }: Held<unknown>,
  { content, proposer = null }: Outcome,
): Promise<void> {
  const { title, body, status, source, flags, proposal } = content;
  const name = {
    kind: original.kind,
    subject: original.key,
    language,
    revision: (before?.revision ?? 0) + 1,
  };
  await countText(deps, scope, sizeOf(content) - (before ? sizeOf(before) : 0));
  await upsertTranslation(deps.db, scope, {
    ...name,
    status,
    size: sizeOf(content),
    updated_at: Date.now(),
    // What has changed in the original is worked out on reading.
    flags: JSON.stringify(flags.filter(({ kind }) => kind !== 'stale')),
    title,
    body,
    source_title: source.title,
    source_body: source.body,
    proposal: proposal ? JSON.stringify(proposal) : null,
  });
  if (before && versionOf(before) === versionOf(content)) return;
  const version = { ...name, author: actor, proposer, created_at: Date.now(), content: versionOf(content) };
  await insertRevision(deps.db, scope, version, LIMITS.revisionsPerFaq);
}

/**
 * The one way to write translations: all or nothing, with history and events. `decide` gives nothing for one that is to
 * stay as it is. Each text may be named once.
 */
export function changeTranslations<Entry extends SeenTranslation>(
  deps: Deps,
  scope: SiteScope,
  language: Language,
  entries: Entry[],
  decide: (held: Held<Entry>, deps: Deps) => Promise<Outcome | undefined> | Outcome | undefined,
): Promise<void> {
  return changeSite(deps, scope, async (deps, version) => {
    const site = await getSite(deps, scope);
    const originals = await getOriginals(deps, site, entries);
    refuseUnoffered(site, language);
    const found = await findTranslations(deps, site, originals, [language]);
    const actor = await actorEmail(deps, scope);
    const events: NewEvent[] = [];
    const faqIds: number[] = [];
    for (const [at, entry] of entries.entries()) {
      const held = { entry, original: originals[at] as Original, before: found[at]?.[0], actor };
      if (entry.revision !== undefined && entry.revision !== (held.before?.revision ?? 0)) {
        throw new AppError(
          'conflict',
          'This translation was changed somewhere else since you opened it. Nothing was overwritten.',
        );
      }
      const outcome = await decide(held, deps);
      if (!outcome) continue;
      await store(deps, scope, language, held, outcome);
      events.push({ type: outcome.event, subject: entry.key, label: held.original.title, detail: language });
      if (entry.kind === 'faq') faqIds.push(Number(entry.key));
    }
    await touchFaqs(deps, scope, faqIds, version);
    await recordEvents(deps, scope, events);
  });
}
