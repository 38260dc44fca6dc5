import type { Rankings, Totals } from '../../../contract/analytics.ts';
import { dayIn, type Period } from '../../../contract/days.ts';
import type { Gap } from '../../../contract/insights.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { linksIn } from '../analytics/links.service.ts';
import { countMissedSearches, rankFaqs, rankLinks, sumTotals } from '../analytics/reports.service.ts';
import {
  type Clicks,
  countClicksSince,
  countVotesSinceRewriting,
  type Votes,
} from '../analytics/since.service.ts';
import { streamVisibleFaqs } from '../faqs/faqs.service.ts';
import { getSite } from '../sites/sites.service.ts';
import type { Gaps } from './gaps.ts';
import { selectShownSince } from './published.queries.ts';

/** An FAQ, with the votes and clicks since it got its present form. */
export interface Shown {
  id: number;
  question: string;
  links: string[];
  pinned: boolean;
  sectionId: string | null;
  votes: Votes;
  clicks: Clicks;
}

export interface Figures extends Pick<Rankings, 'faqs' | 'links'> {
  totals: Totals;
  missedSearches: number;
  /** The open ones, with only what was asked in the period. */
  gaps: Gap[];
  /** What visitors see, from the top. */
  visible: Shown[];
}

export async function gatherFigures(
  deps: Deps,
  gaps: Gaps,
  scope: SiteScope,
  period: Period,
): Promise<Figures> {
  const site = await getSite(deps, scope);
  const inPeriod = ({ at }: { at: number }): boolean => {
    const day = dayIn(site.settings.timeZone, at);
    return period.from <= day && day <= period.to;
  };
  const votes = await countVotesSinceRewriting(deps, scope, period);
  const clicks = await countClicksSince(deps, site, period, await selectShownSince(deps.db, scope));
  const visible: Shown[] = [];
  for await (const faqs of await streamVisibleFaqs(deps, scope)) {
    for (const { id, question, answer, pinned, sectionId } of faqs) {
      visible.push({
        id,
        question,
        pinned,
        sectionId,
        links: linksIn(answer),
        votes: votes.get(id) ?? { helpful: 0, unhelpful: 0 },
        clicks: clicks.get(id) ?? { own: 0, all: 0 },
      });
    }
  }
  return {
    totals: await sumTotals(deps, scope, period),
    missedSearches: await countMissedSearches(deps, scope, period),
    faqs: await rankFaqs(deps, scope, period),
    links: await rankLinks(deps, scope, period),
    gaps: (await gaps.list(scope, inPeriod)).open,
    visible,
  };
}
