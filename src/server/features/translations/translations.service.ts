import { LRUCache } from 'lru-cache';
import type { Language } from '../../../contract/appearance.ts';
import type { Original, TextKind, Translation, Wording } from '../../../contract/translations.ts';
import { groupBy } from '../../engine/group-by.ts';
import { findChanges } from '../../engine/translating/changes.ts';
import { isSameWording, wordingHtml } from '../../engine/translating/wording-html.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { sha256 } from '../../platform/access/secrets.ts';
import { inBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { inWorkerIfLarge } from '../../platform/workers/large-text.ts';
import { countText, type Site } from '../sites/sites.service.ts';
import { deleteTranslations, selectTranslations, type TranslationRow } from './translations.queries.ts';

// A worker thread looks for it in this module.
export { findChanges };

/** Every language of a text asks about the same edit, and asks again with each version of the site. */
const knownChanges = new LRUCache<string, string[]>({
  maxSize: 5_000_000,
  sizeCalculation: (changes) => 100 + changes.join().length,
});

async function changesSince(source: Wording, original: Original, language: Language): Promise<string[]> {
  const [before, after] = [wordingHtml(original.kind, source), wordingHtml(original.kind, original)];
  const key = sha256(JSON.stringify([before, after, language]));
  const changes =
    knownChanges.get(key) ??
    (await inWorkerIfLarge(import.meta.url, findChanges, [before, after])(before, after, language));
  knownChanges.set(key, changes);
  return changes;
}

/** Whether it still holds is worked out on reading, so no way of changing an original can leave it behind. */
async function toTranslation(
  row: TranslationRow,
  original: Original,
  { settings }: Site,
): Promise<Translation> {
  const { language, title, body, status, revision } = row;
  const source = { title: row.source_title, body: row.source_body };
  const outdated = !isSameWording(source, original);
  const changes = outdated ? await changesSince(source, original, settings.language) : [];
  return {
    language,
    title,
    body,
    status,
    outdated,
    withheld: changes.length > 0,
    flags: [...changes.map((text) => ({ kind: 'stale', text })), ...JSON.parse(row.flags)],
    revision,
    source,
    proposal: row.proposal === null ? undefined : JSON.parse(row.proposal),
  };
}

/** For each original, its translations into those languages, drafts included. */
export async function findTranslations(
  { db }: Deps,
  site: Site,
  originals: Original[],
  languages: Language[],
): Promise<Translation[][]> {
  const found = new Map(originals.map((original): [Original, Translation[]] => [original, []]));
  if (languages.length === 0) return [...found.values()];
  for (const [kind, ofKind] of groupBy(originals, ({ kind }) => [kind])) {
    for await (const batch of inBatches(ofKind, Math.ceil(100 / languages.length))) {
      const keys = batch.map(({ key }) => key);
      const rows = groupBy(await selectTranslations(db, site.scope, kind, keys, languages), (row) => [
        row.subject,
      ]);
      for (const original of batch)
        for (const row of rows.get(original.key) ?? [])
          found.get(original)?.push(await toTranslation(row, original, site));
    }
  }
  return [...found.values()];
}

/** For originals that are deleted for good, or in one language for an import that is undone. Call it inside `changeSite`. */
export async function forgetTranslations(
  deps: Deps,
  scope: SiteScope,
  kind: TextKind,
  keys: (string | number)[],
  language?: Language,
): Promise<void> {
  await countText(deps, scope, -(await deleteTranslations(deps.db, scope, kind, keys.map(String), language)));
}
