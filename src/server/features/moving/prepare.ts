import { setImmediate } from 'node:timers/promises';
import { type NewFaq, newFaq } from '../../../contract/faqs.ts';
import { toKeywords } from '../../../contract/keywords.ts';
import { LIMITS } from '../../../contract/limits.ts';
import type { ReportedArticle } from '../../../contract/moving.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { parseInput } from '../../platform/http/validation.ts';
import { inBatches, mapInBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { type Prepared, prepareAnswers } from '../faqs/answers.service.ts';
import { pickIds, refusePastFaqLimit } from '../faqs/create-faqs.service.ts';
import { getFaqCounts, listTakenFaqIds } from '../faqs/faqs.service.ts';
import { type Arrival, type ArrivingArticle, type ImportRun, reportStage } from './arrival.ts';
import { type Origin, selectOrigins } from './imports.queries.ts';
import { withOrderKept } from './keep-order.ts';
import { matchOrigins } from './origins.ts';
import { findKnownFaqs } from './own-archive/known-faqs.ts';
import { prepareSite, type ReadySite } from './own-archive/site.ts';
import { copyPictures, type Pictures } from './pictures.ts';
import { cutTo } from './placing.ts';
import { describeArticle, WITHHELD } from './report.ts';
import { findOutsidePictures, resolveAll, resolveOwn } from './tasks.ts';

const ARTICLES_AT_ONCE = 50;

interface Placed {
  article: ArrivingArticle;
  id: number;
  /** Where an earlier import has brought it in already. */
  origin: Origin | undefined;
  /** False for an FAQ that comes back from an export, and may have an origin elsewhere. */
  isTraced: boolean;
}

export interface ReadyArticle extends Placed {
  /** None if it cannot be an FAQ. The report says why. */
  faq: Prepared<NewFaq> | undefined;
  reported: Omit<ReportedArticle, 'faqId' | 'outcome'>;
}

export interface Ready {
  articles: ReadyArticle[];
  site: ReadySite | undefined;
}

/** Ids come first, so that links can lead to articles that are not stored yet. */
async function place(deps: Deps, scope: SiteScope, arrival: Arrival): Promise<Placed[]> {
  const articles = withOrderKept(arrival.articles).map((article) => ({
    ...article,
    title: cutTo(LIMITS.questionChars, article.title) || 'Untitled',
  }));
  const traced = matchOrigins(articles, await selectOrigins(deps.db, scope));
  const known = arrival.own && (await findKnownFaqs(deps, scope, arrival.own.site, articles));
  const found = articles.map((article, at) => {
    const origin = traced[at] ?? known?.get(article.key);
    return { article, origin, isTraced: !origin || origin === traced[at] };
  });
  const added = found.filter(({ origin }) => !origin).map(({ article }) => article);
  refusePastFaqLimit((await getFaqCounts(deps, scope)).total + added.length);

  const taken = new Set(
    await listTakenFaqIds(
      deps,
      scope,
      added.flatMap(({ own }) => own?.id ?? []),
    ),
  );
  const keptId = ({ own }: ArrivingArticle): number | undefined =>
    own?.id && !taken.has(own.id) ? own.id : undefined;
  const fresh = await pickIds(
    deps,
    scope,
    added.map((article) => ({ id: keptId(article), question: article.title })),
  );
  return found.map((one) => ({
    ...one,
    id: one.origin?.faq_id ?? keptId(one.article) ?? (fresh.pop() as number),
  }));
}

function toNewFaq({ id, article }: Placed, answer: string): NewFaq {
  const tags = toKeywords(article.tags.map((tag) => cutTo(LIMITS.keywordChars, tag)));
  return parseInput(newFaq, {
    tags: tags.slice(0, LIMITS.keywordsPerFaq),
    sectionPath: article.section.map((name) => ({ name })),
    flags: article.withheld && !article.own ? [{ kind: 'withheld', text: WITHHELD[article.withheld] }] : [],
    ...article.own,
    id,
    question: article.title,
    answer,
    status: 'draft',
  });
}

/** Does all that takes time, and changes nothing but the site's store of pictures. */
export async function prepareArrival(
  deps: Deps,
  run: ImportRun,
  arrival: Arrival,
  pictures: Pictures,
): Promise<Ready> {
  const { scope } = run;
  const placed = await place(deps, scope, arrival);
  const texts = placed.map(({ article }) => article.html);
  const outside = await mapInBatches(texts, findOutsidePictures, ARTICLES_AT_ONCE);
  const packed = [...arrival.articles, arrival.own].flatMap((part) => part?.pictures ?? []);
  await copyPictures(deps, run, arrival, { packed, outside: outside.flat() }, pictures);

  const { copies, failures } = pictures;
  const addresses = { ids: new Map(placed.map(({ article, id }) => [article.key, id])), copies };
  const fetched = new Map([...copies].filter(([source]) => /^(?:data:|https?:|\/)/i.test(source)));
  const ready: ReadyArticle[] = [];
  for await (const batch of inBatches(placed, ARTICLES_AT_ONCE)) {
    await reportStage(run, 'articles', ready.length, placed.length);
    const answers = await (arrival.own ? resolveOwn : resolveAll)(
      texts.slice(ready.length, ready.length + batch.length),
      addresses,
    );
    for (const [at, one] of batch.entries()) {
      const sources = [...one.article.pictures, ...(outside[ready.length] ?? [])];
      const lost = sources.flatMap((source): [string, string][] => {
        const reason = failures.get(source);
        return reason ? [[source, reason]] : [];
      });
      const reported = describeArticle(one.article, lost);
      try {
        const [faq] = await prepareAnswers(deps, scope, [toNewFaq(one, answers[at] ?? '')], fetched);
        ready.push({ ...one, faq, reported });
      } catch (error) {
        if (!(error instanceof AppError) || error.code === 'unavailable') throw error;
        reported.notes.unshift(`It was left out. ${error.message}`);
        ready.push({ ...one, faq: undefined, reported });
      }
      await setImmediate();
    }
  }
  return { articles: ready, site: arrival.own && (await prepareSite(deps, scope, arrival.own, addresses)) };
}
