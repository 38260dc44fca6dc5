import { setTimeout } from 'node:timers/promises';
import type { Language } from '../../../contract/appearance.ts';
import type { Faq } from '../../../contract/faqs.ts';
import type { SearchResult, SearchStatus } from '../../../contract/search.ts';
import type { Judgement, Verdict } from '../../engine/answering/judge.ts';
import type { Models } from '../../engine/models/models.ts';
import type { CardLink } from '../../engine/ranking/entry.ts';
import type { Passage } from '../../engine/reading/passages.ts';
import type { CardChoice, ForOwner } from '../../engine/thread/ranker.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { mapInBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { currentErrand } from '../../platform/workers/errand.ts';
import { findFaqs, isVisible, type VisibleFaq } from '../faqs/faqs.service.ts';
import { inLanguage } from '../faqs/in-language.service.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import type { Site } from '../sites/sites.service.ts';
import { type Engine, startEngine } from './engine.ts';
import { FEW_PENDING, type OpenIndex } from './indexes.ts';
import { type ModelStatus, modelNames, statusOf } from './models.ts';

export type Match = (
  | { kind: 'faq'; faq: Faq & VisibleFaq & { language?: Language } }
  | { kind: 'card'; card: CardLink; passage: Passage }
) & {
  /** Close enough to be suggested. */
  related: boolean;
  /** The part that answers, as sanitised HTML: all of a short text. */
  excerpt: string;
};

export interface Retrieval {
  /** Whether the first match answers the question. */
  verdict: Verdict;
  /** Best first, whatever the verdict. */
  matches: Match[];
  /** If the first match is a card and is related: its excerpt. */
  excerpt?: string;
}

export interface Search extends Models {
  /** The FAQs for what a visitor has typed so far. */
  find(scope: SiteScope, query: string, language?: Language): Promise<SearchResult[]>;
  /** What the visible FAQs and the chosen cards have to say to a question. Without a language, in the site's own. */
  retrieve(scope: SiteScope, question: string, cards: CardChoice, language?: Language): Promise<Retrieval>;
  /** Unit vectors, or undefined while no embedding model is ready. A site's own questions need no computing. */
  embed(texts: string[], scope?: SiteScope): Promise<Float32Array[] | undefined>;
  status(scope: SiteScope): Promise<SearchStatus>;
  /** Resolves once no model is loading. Until then, `onWait` is called about once a second. */
  untilLoaded(signal: AbortSignal, onWait: () => Promise<void>): Promise<void>;
  stop(): Promise<void>;
}

/** More would only wait for longer than any visitor does. */
const MAX_WAITING = 200;

/** Whom the call that is about to be made works for. A job that has been cancelled makes no more. */
function owner(): ForOwner {
  const errand = currentErrand();
  errand?.signal?.throwIfAborted();
  return errand?.siteId;
}

async function toRetrieval(
  deps: Deps,
  site: Site,
  judgement: Judgement,
  language = site.settings.language,
): Promise<Retrieval> {
  const ids = judgement.matches.flatMap(({ source }) => (source.kind === 'faq' ? source.id : []));
  const faqs = await inLanguage(
    deps,
    site,
    language,
    (await findFaqs(deps, site.scope, ids)).filter(isVisible),
  );
  const matches = judgement.matches.map(({ source, part, ...judged }): Match | undefined => {
    if (source.kind === 'card') return { kind: 'card', card: source.card, passage: part, ...judged };
    const faq = faqs.find(({ id }) => id === source.id);
    // Another replica may just have changed a fact, and the excerpt be from a translation that no longer holds.
    const isWithheld = source.language !== undefined && source.language !== faq?.language;
    return faq && { kind: 'faq', faq, ...judged, ...(isWithheld && { excerpt: faq.answer }) };
  });
  const [best] = matches;
  // The verdict was on an FAQ that another replica has withdrawn this very moment.
  if (!best) return { verdict: 'none', matches: [] };
  return {
    verdict: judgement.verdict,
    matches: matches.filter((match) => match !== undefined),
    ...(best.kind === 'card' && best.related && { excerpt: best.excerpt }),
  };
}

export function createSearch(deps: Deps, sites: SiteDirectory): Search {
  let running: Engine | undefined;
  const waiting = { visitors: 0, owners: 0 };
  const hasModels = modelNames(deps.config).embedder !== undefined;

  function engine(): Engine {
    running ??= startEngine(deps, sites, () => {
      running = undefined;
    });
    return running;
  }

  async function ask<T>(
    scope: SiteScope,
    work: (engine: Engine, index: OpenIndex) => Promise<T>,
  ): Promise<T> {
    const queued = currentErrand() ? 'owners' : 'visitors';
    if (waiting[queued] >= MAX_WAITING)
      throw new AppError('unavailable', 'Search is busy. Please try again in a moment.', 2);
    waiting[queued]++;
    try {
      const current = engine();
      return await current.indexes.use(await sites.get(scope.siteId), (index) => work(current, index));
    } finally {
      waiting[queued]--;
    }
  }

  const modelStatus = (): ModelStatus => (hasModels ? engine().models.status() : statusOf(new Map()));

  // Without a model there is nothing to prepare, so the thread waits for the first question.
  if (hasModels) engine();

  return {
    find: (scope, query, language) =>
      ask(scope, ({ thread }, { id }) => thread.call('find', id, query, language)),

    async retrieve(scope, question, cards, language) {
      const judgement = await ask(scope, async ({ thread, indexes }, index) => {
        while (index.model && index.pending > 0 && index.pending <= FEW_PENDING)
          await indexes.embedSome(index);
        return thread.call('retrieve', index.id, question, cards, language, owner());
      });
      return toRetrieval(deps, await sites.get(scope.siteId), judgement, language);
    },

    async embed(texts, scope) {
      const current = running;
      if (current?.models.status().search !== 'semantic') return undefined;
      const held = scope
        ? await ask(scope, ({ thread }, { id }) => thread.call('heldVectors', id, texts))
        : [];
      const others = texts.filter((_, at) => !held[at]);
      const computed = (
        await mapInBatches(others, (batch) => current.thread.call('embed', batch, owner()), 20)
      ).values();
      return texts.map((_, at) => held[at] ?? (computed.next().value as Float32Array));
    },

    rerank: async (question, texts) => running?.thread.call('rerank', question, texts, owner()),
    read: async (question, text) => running?.thread.call('read', question, text, owner()),

    async untilLoaded(signal, onWait) {
      for (let polls = 0; [modelStatus().search, modelStatus().answering].includes('loading'); polls++) {
        if (polls % 10 === 0) await onWait();
        await setTimeout(100, undefined, { signal });
      }
    },

    async status(scope) {
      const status = modelStatus();
      const pending = status.search === 'keyword' ? 0 : await ask(scope, async (_, index) => index.pending);
      return { ...status, pending };
    },

    stop: async () => running?.stop(),
  };
}
