import { LRUCache } from 'lru-cache';
import type { SiteScope } from '../../platform/access/scope.ts';
import { sha256 } from '../../platform/access/secrets.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Search } from '../search/search.service.ts';
import { selectDismissed } from './dismissed.queries.ts';
import { groupQuestions } from './grouping.ts';
import { selectParts } from './parts.queries.ts';
import { listWordings, type Wording } from './wordings.ts';

/** The wordings of one question, the oldest first. */
export type Topic = [Wording, ...Wording[]];

export function createTopicFinder(deps: Deps, search: Search): (scope: SiteScope) => Promise<Topic[]> {
  const vectors = new LRUCache<string, Float32Array>({ max: 5000 });
  const groupings = new LRUCache<string, { of: string; groups: Promise<number[][]> }>({ max: 200 });

  async function embed(wordings: Wording[]): Promise<Float32Array[] | undefined> {
    const known = new Map(wordings.map(({ text }) => [text, vectors.get(text)]));
    const missing = [...known.keys()].filter((text) => !known.get(text));
    const embedded = missing.length > 0 ? await search.embed(missing) : [];
    if (!embedded) return undefined;
    for (const [index, text] of missing.entries()) {
      known.set(text, embedded[index]);
      vectors.set(text, embedded[index]);
    }
    return wordings.map(({ text }) => known.get(text) as Float32Array);
  }

  return async (scope) => {
    const wordings = await listWordings(deps, scope);
    const [parts, dismissed] = [await selectParts(deps.db, scope), await selectDismissed(deps.db, scope)];
    const asked = wordings.map(({ text, hash }) => ({
      text,
      part: parts.get(hash),
      dismissed: dismissed.has(hash),
    }));
    const meanings = await embed(wordings);
    const of = sha256(JSON.stringify([Boolean(meanings), asked]));
    let grouping = groupings.get(scope.siteId);
    if (grouping?.of !== of) {
      grouping = { of, groups: groupQuestions(asked, meanings) };
      groupings.set(scope.siteId, grouping);
    }
    return (await grouping.groups).map((places) => places.map((place) => wordings[place]) as Topic);
  };
}
