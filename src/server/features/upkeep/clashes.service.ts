import { LRUCache } from 'lru-cache';
import type { Paging } from '../../../contract/fields.ts';
import type { Contradictions } from '../../../contract/upkeep.ts';
import type { Claims, Published } from '../../engine/stale/clashes.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { sha256 } from '../../platform/access/secrets.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { inWorkerIfLarge } from '../../platform/workers/large-text.ts';
import { findFaqs, isStale, isVisible, streamFaqs } from '../faqs/faqs.service.ts';
import { getSite } from '../sites/sites.service.ts';
import { deleteDismissed, insertDismissed, selectDismissed } from './clashes.queries.ts';
import { DEFAULT_LIMIT } from './review.service.ts';
import { findClashes, readClaims, TASKS } from './tasks.ts';

/** The published answers that contradict each other. They follow from the FAQs, so only dismissals are stored. */
export interface Clashes {
  list(scope: SiteScope, paging: Paging): Promise<Contradictions>;
  dismiss(scope: SiteScope, key: string, dismissed: boolean): Promise<void>;
}

type Compared = Published & { id: number };
type ClaimsByText = LRUCache<string, Claims>;

interface Found {
  /** Changes with what the two disagree on, so that a dismissal holds for that alone. */
  key: string;
  ids: number[];
  disputed: string[][];
}

/** A long article is compared by the whole blocks at its start, so that a large site fits in memory. */
const ANSWER_CHARS = 3000;
const CLAIMS_CHARS = 8_000_000;

function openingOf(html: string): string {
  return html.length > ANSWER_CHARS
    ? html.slice(0, Math.max(0, html.lastIndexOf('</p>', ANSWER_CHARS)))
    : html;
}

/** After an edit, only that one FAQ is read again. */
async function withClaims(read: ClaimsByText, faqs: Omit<Compared, 'claims'>[]): Promise<Compared[]> {
  const entries = faqs.map(({ id, question, answer: html }) => {
    const answer = openingOf(html);
    const key = sha256(JSON.stringify([question, answer]));
    return { faq: { id, question, answer }, key, known: read.get(key) };
  });
  const unread = entries.filter(({ known }) => !known).map(({ faq }) => faq);
  const fresh = (await inWorkerIfLarge(TASKS, readClaims, textsOf(unread))(unread)).values();
  return entries.map(({ faq, key, known }) => {
    const claims = known ?? (fresh.next().value as Claims);
    if (!known) read.set(key, claims);
    return { ...faq, claims };
  });
}

function textsOf(faqs: Pick<Published, 'question' | 'answer'>[]): string[] {
  return faqs.flatMap(({ question, answer }) => [question, answer]);
}

async function compareFaqs(deps: Deps, read: ClaimsByText, scope: SiteScope): Promise<Found[]> {
  const faqs: Compared[] = [];
  for await (const batch of await streamFaqs(deps, scope)) {
    // An answer that is known to be out of date is on the owner's list already.
    const compared = await withClaims(read, batch.filter((faq) => !isStale(faq)).filter(isVisible));
    faqs.push(...compared.filter(({ claims }) => claims.whole));
  }
  const clashes = await inWorkerIfLarge(TASKS, findClashes, textsOf(faqs))(faqs);
  return clashes.map(({ places, disputed }) => {
    const ids = places.flatMap((place) => faqs[place]?.id ?? []);
    const sides = ids.map((id, at) => JSON.stringify([id, disputed[at]]));
    return { key: sha256(sides.sort().join()), ids, disputed };
  });
}

export function createClashes(deps: Deps): Clashes {
  const read: ClaimsByText = new LRUCache({
    maxSize: CLAIMS_CHARS,
    sizeCalculation: (claims, key) => key.length + JSON.stringify(claims).length,
  });
  const known = new LRUCache<string, Found[], SiteScope>({
    max: 100,
    ignoreFetchAbort: true,
    fetchMethod: (_, __, { context }) => compareFaqs(deps, read, context),
  });

  async function find(scope: SiteScope): Promise<Found[]> {
    const { version } = await getSite(deps, scope);
    return known.forceFetch(`${scope.siteId} ${version}`, { context: scope });
  }

  return {
    async list(scope, { limit = DEFAULT_LIMIT, offset = 0 }) {
      const dismissed = await selectDismissed(deps.db, scope);
      const open = (await find(scope)).filter(({ key }) => !dismissed.has(key));
      const shown = open.slice(offset, offset + limit);
      const faqs = await findFaqs(deps, scope, [...new Set(shown.flatMap(({ ids }) => ids))]);
      const contradictions = shown.map(({ key, ids, disputed }) => ({
        key,
        answers: ids.flatMap((id, at) =>
          faqs.filter((faq) => faq.id === id).map((faq) => ({ faq, disputed: disputed[at] ?? [] })),
        ),
      }));
      return { total: open.length, contradictions };
    },

    async dismiss(scope, key, dismissed) {
      if (!dismissed) return deleteDismissed(deps.db, scope, key);
      if (!(await find(scope)).some((found) => found.key === key))
        throw new AppError('conflict', 'One of the two answers has changed in the meantime.');
      await insertDismissed(deps.db, scope, key);
    },
  };
}
