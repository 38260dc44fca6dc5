import type { Rankings, Totals } from '../../../contract/analytics.ts';
import type { Finding, Gap } from '../../../contract/insights.ts';
import { formatCount } from '../../../contract/limits.ts';

export interface Figures extends Pick<Rankings, 'faqs' | 'votes' | 'links'> {
  totals: Totals;
  gaps: Gap[];
  /** What visitors see, from the top. */
  visible: { id: number; question: string; links: string[] }[];
}

/** Below these, a figure may be chance. */
const ENOUGH = { events: 30, gapVisitors: 2, votesAgainst: 3, popularClicks: 10, clicksForSilence: 20 };
const OF_A_KIND = 3;
/** This many FAQs are seen without scrolling. */
const TOP_PLACES = 5;

function times(count: number): string {
  return count === 1 ? 'once' : `${formatCount(count)} times`;
}

function biggestGaps({ gaps }: Figures): Finding[] {
  return gaps
    .filter((gap) => gap.count >= ENOUGH.gapVisitors)
    .map(({ id, question, count }) => ({
      kind: 'gap',
      gapId: id,
      text: `${formatCount(count)} visitors asked “${question}” or something like it and got no good answer.`,
    }));
}

function votedDown({ votes, visible }: Figures): Finding[] {
  const shown = new Set(visible.map((faq) => faq.id));
  return votes
    .filter(
      ({ id, helpful, unhelpful }) =>
        shown.has(id) && unhelpful >= ENOUGH.votesAgainst && unhelpful >= helpful,
    )
    .map(({ id, question, helpful, unhelpful }) => ({
      kind: 'voted-down',
      faqId: id,
      text: `${formatCount(unhelpful)} of ${formatCount(helpful + unhelpful)} votes say that the answer to “${question}” did not help.`,
    }));
}

function placedLow({ faqs, visible, totals }: Figures): Finding[] {
  const topClicks = visible
    .slice(0, TOP_PLACES)
    .map(({ id }) => faqs.find((faq) => faq.id === id)?.clicks ?? 0);
  return faqs.slice(0, OF_A_KIND).flatMap(({ id, question, clicks }): Finding[] => {
    const place = visible.findIndex((faq) => faq.id === id) + 1;
    if (clicks < ENOUGH.popularClicks || place <= TOP_PLACES || clicks < 2 * Math.min(...topClicks))
      return [];
    const share = `${formatCount(clicks)} of ${formatCount(totals.faqClicks)} clicks`;
    const text = `“${question}” got ${share}, but is only number ${formatCount(place)} of ${formatCount(visible.length)} on your page.`;
    return [{ kind: 'placed-low', faqId: id, text }];
  });
}

function neverOpened({ faqs, visible, totals }: Figures): Finding[] {
  if (totals.faqClicks < Math.max(ENOUGH.clicksForSilence, 2 * visible.length)) return [];
  const opened = new Set(faqs.map((faq) => faq.id));
  return visible
    .filter(({ id }) => !opened.has(id))
    .map(({ id, question }) => ({
      kind: 'never-opened',
      faqId: id,
      text: `Nobody opened “${question}”, while your other answers were opened ${times(totals.faqClicks)}.`,
    }));
}

function unusedLinks({ faqs, links, visible }: Figures): Finding[] {
  const clicked = new Set(links.map(({ id, href }) => `${id} ${href}`));
  const linksOf = new Map(visible.map(({ id, links }) => [id, links]));
  return faqs.flatMap(({ id, question, clicks }): Finding[] => {
    const unused = linksOf.get(id)?.find((href) => !clicked.has(`${id} ${href}`));
    if (!unused || clicks < ENOUGH.clicksForSilence) return [];
    const text = `“${question}” was opened ${times(clicks)}, but nobody clicked its link to ${unused}.`;
    return [{ kind: 'link-unused', faqId: id, text }];
  });
}

function countEvents(totals: Totals): number {
  return (
    totals.views + totals.faqClicks + totals.searches + totals.helpful + totals.unhelpful + totals.chats.asked
  );
}

export function hasEnoughData(totals: Totals): boolean {
  return countEvents(totals) >= ENOUGH.events;
}

/** What the numbers say, the most pressing kind first. Never empty. */
export function findFindings(figures: Figures): Finding[] {
  const findings = [biggestGaps, votedDown, placedLow, neverOpened, unusedLinks].flatMap((find) =>
    find(figures).slice(0, OF_A_KIND),
  );
  if (!hasEnoughData(figures.totals)) {
    const text = `There is too little data to say ${findings.length > 0 ? 'more' : 'much'} yet: this period has ${countEvents(figures.totals)} of the ${ENOUGH.events} views, clicks, searches, votes and chats that an analysis needs.`;
    return [...findings, { kind: 'note', text }];
  }
  const text =
    'Nothing stands out in this period: no question was missed, and no answer voted down, again and again.';
  return findings.length > 0 ? findings : [{ kind: 'note', text }];
}
