import type { Language } from '../../../contract/appearance.ts';
import { LIMITS } from '../../../contract/limits.ts';
import type {
  Original,
  TextKind,
  TextName,
  Translation,
  TranslationRevision,
  Wording,
} from '../../../contract/translations.ts';
import { compareFacts, statesDroppedFact } from '../../engine/translating/compare.ts';
import { isSameWording, wordingHtml } from '../../engine/translating/wording-html.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { inWorkerIfLarge } from '../../platform/workers/large-text.ts';
import { countText } from '../sites/sites.service.ts';
import { insertRevision, selectRevisions, upsertTranslation } from './store.queries.ts';

export type Checked = Pick<Translation, 'title' | 'body' | 'source' | 'flags'>;
export type Content = Checked & Pick<Translation, 'status' | 'proposal'>;

/** A text and its translation as they are stored, and who is about to change that. */
export interface Held {
  original: Original;
  before: Translation | undefined;
  actor: string | null;
}

/** A translation that still states what the original has dropped has not caught up, whatever else was mended in it. */
export function judgeWording(kind: TextKind, wording: Wording, claimed: Wording, earlier: Wording): Checked {
  const [translated, present] = [wordingHtml(kind, wording), wordingHtml(kind, claimed)];
  const lags =
    !isSameWording(claimed, earlier) && statesDroppedFact(translated, wordingHtml(kind, earlier), present);
  const { title, body } = lags ? earlier : claimed;
  return { ...wording, source: { title, body }, flags: compareFacts(present, translated) };
}

/** With its flags, and the original that it counts as translating: `source`, or else the present one. */
export function checkWording(
  { original, before }: Held,
  { title, body, source }: Wording & { source?: Wording },
): Promise<Checked> {
  const claimed = source ?? original;
  const earlier = before?.source ?? claimed;
  const judge = inWorkerIfLarge(import.meta.url, judgeWording, [body, claimed.body, earlier.body]);
  return judge(original.kind, { title, body }, claimed, earlier);
}

function sizeOf({ title, body, source, proposal }: Content): number {
  return Buffer.byteLength(
    [title, body, source.title, source.body, proposal?.title, proposal?.body].join(''),
  );
}

function versionOf({ title, body, status, source }: Content): string {
  return JSON.stringify({ title, body, status, source: { title: source.title, body: source.body } });
}

/** Inside `changeSite`. `proposer` is who wrote the wording, if not the actor. */
export async function storeTranslation(
  deps: Deps,
  scope: SiteScope,
  language: Language,
  { original, before, actor }: Held,
  content: Content,
  proposer: string | null = null,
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

/** The latest first. */
export async function listVersions(
  { db }: Deps,
  scope: SiteScope,
  name: TextName,
  language: Language,
): Promise<TranslationRevision[]> {
  return (await selectRevisions(db, scope, name, language)).map((row) => ({
    ...JSON.parse(row.content),
    revision: row.revision,
    author: row.author,
    proposedBy: row.proposer,
    at: row.created_at,
  }));
}
