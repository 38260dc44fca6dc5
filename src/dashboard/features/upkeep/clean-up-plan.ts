import type { Faq, FaqMerge } from '../../../contract/faqs.ts';
import type { CleanUpProposal, DuplicateGroup } from '../../../contract/upkeep.ts';
import { api } from '../../lib/api.ts';
import { refresh } from '../../lib/query-client.ts';
import type { Undo } from './settle.ts';

export interface Group {
  /** The id of the FAQ that was proposed to stay. */
  key: number;
  faqs: Faq[];
  /** Whether they surely ask the same. */
  sure: boolean;
  /** The facts in dispute, by FAQ id. */
  disputed: Map<number, string[]>;
}

/** The sure groups first, and among each kind the contradictions. FAQs that were deleted meanwhile are left out. */
export function toGroups({ groups, similar }: CleanUpProposal, faqs: Faq[]): Group[] {
  const byId = new Map(faqs.map((faq) => [faq.id, faq]));
  const read = (groups: DuplicateGroup[], sure: boolean): Group[] =>
    groups
      .map(({ keepId, mergeIds, contradictions }) => ({
        key: keepId,
        faqs: [keepId, ...mergeIds].flatMap((id) => byId.get(id) ?? []),
        sure,
        disputed: new Map(contradictions.map(({ id, facts }) => [id, facts])),
      }))
      .filter((group) => group.faqs.length > 1)
      .sort((a, b) => Math.sign(b.disputed.size) - Math.sign(a.disputed.size));
  return [...read(groups, true), ...read(similar, false)];
}

/** What the owner wants for a group. */
export interface Choice {
  /** The FAQ that stays, or null to leave them all. */
  keepId: number | null;
  /** Those that are left out of the merge. */
  apartIds: number[];
}

/** Where the questions may differ, or the answers disagree, nothing is merged until the owner says so. */
export function firstChoice({ faqs, sure, disputed }: Group): Choice {
  return { keepId: sure && disputed.size === 0 ? (faqs[0]?.id ?? null) : null, apartIds: [] };
}

export function mergedBy({ keepId, apartIds }: Choice, { faqs }: Group): Faq[] {
  const isKept = faqs.some(({ id }) => id === keepId);
  return isKept ? faqs.filter(({ id }) => id !== keepId && !apartIds.includes(id)) : [];
}

/** The FAQs that remain after the merges, the most clicked first. Ties keep their order. */
export function byClicks(faqs: Faq[], merges: FaqMerge[], clicks: CleanUpProposal['clicks']): Faq[] {
  const taken = new Map(merges.map(({ keepId, mergeIds }) => [keepId, mergeIds]));
  const merged = new Set([...taken.values()].flat());
  const total = ({ id }: Faq): number =>
    [id, ...(taken.get(id) ?? [])].reduce((sum, id) => sum + (clicks[id] ?? 0), 0);
  return faqs.filter(({ id }) => !merged.has(id)).sort((a, b) => total(b) - total(a));
}

/** Undoing gives each of `faqs` its place back, also the merged ones, whose neighbours have moved since. */
export async function carryOut(faqs: Faq[], merges: FaqMerge[], ordered: Faq[]): Promise<Undo> {
  const reorder = (places: { id: number; order: number }[]): Promise<unknown> =>
    api.post('/api/faqs/reorder', { faqs: places });
  if (merges.length > 0) await api.post('/api/faqs/merge', { groups: merges });
  if (ordered.length > 0) await reorder(ordered.map(({ id }, order) => ({ id, order })));
  return async () => {
    if (merges.length > 0)
      await api.post('/api/bin/faqs/restore', { ids: merges.flatMap(({ mergeIds }) => mergeIds) });
    if (ordered.length > 0) await reorder(faqs.map(({ id, order }) => ({ id, order })));
    await refresh('faqs');
  };
}
