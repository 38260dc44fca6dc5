import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { chooseLanguage } from '../../../contract/languages.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { SECOND } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { isAnsweredNow, isFoundNow } from '../chat/misses.service.ts';
import type { Search } from '../search/search.service.ts';
import { getSite } from '../sites/sites.service.ts';
import type { Ask, Wording } from './wordings.ts';

export interface Recheck {
  /** The asks that would be answered now, where they were made. */
  answered: Set<Ask>;
  /** The wordings that there was no time for. They keep their last verdict until the next call. */
  unchecked: Set<string>;
}

const TIME_LIMIT = 3 * SECOND;
/** For this long, search may not know of another replica's change, so its verdicts must not last. */
const REPLICA_LAG = 2 * SECOND;

/** Puts missed questions to the chatbot or to search again, in the order given, and remembers until the site changes. */
export function createRechecker(
  deps: Deps,
  search: Search,
): (scope: SiteScope, wordings: Wording[]) => Promise<Recheck> {
  const verdicts = new LRUCache<string, { state: string; answered: boolean }>({ max: 50_000 });

  return async (scope, wordings) => {
    const { version, updatedAt, settings } = await getSite(deps, scope);
    const status = await search.status(scope);
    const settled = status.pending === 0 && Date.now() - updatedAt > REPLICA_LAG;
    const state = `${version} ${status.search} ${status.answering} ${settled}`;
    const deadline = performance.now() + TIME_LIMIT;
    const answered = new Set<Ask>();
    const unchecked = new Set<string>();

    for (const { hash, asks } of wordings) {
      for (const ask of asks) {
        const language = chooseLanguage(settings, ask.language);
        const isSearch = ask.reason === 'noResult';
        const key = `${hash} ${language} ${isSearch} ${ask.rejected} ${Boolean(ask.votedDownId)}`;
        let verdict = verdicts.get(key);
        if (verdict?.state !== state && performance.now() > deadline) unchecked.add(hash);
        else if (verdict?.state !== state) {
          const isAnswered = isSearch ? isFoundNow : isAnsweredNow;
          verdict = { state, answered: await isAnswered({ deps, search, language }, scope, ask) };
          verdicts.set(key, verdict);
          await setImmediate();
        }
        if (verdict?.answered) answered.add(ask);
      }
    }
    return { answered, unchecked };
  };
}
