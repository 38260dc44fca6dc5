import type { Totals } from '../../../contract/analytics.ts';
import type { Finding, Gap, GapReason } from '../../../contract/insights.ts';
import { formatCount } from '../../../contract/limits.ts';
import type { Figures } from './figures.ts';

/** Below these, a figure may be chance. */
const ENOUGH = {
  events: 30,
  misses: 5,
  gapVisitors: 2,
  votesAgainst: 3,
  popularClicks: 10,
  clicksForSilence: 20,
};
/** From this share of misses on, they are worth a finding even if no two are alike. */
const MANY_MISSES = 0.25;
const OF_A_KIND = 3;
/** This many FAQs are seen without scrolling. */
const TOP_PLACES = 5;

function times(count: number): string {
  return count === 1 ? 'once' : `${formatCount(count)} times`;
}

function share(part: number, whole: number): string {
  return `${formatCount(part)} of ${formatCount(whole)}`;
}

function isMany(misses: number, all: number): boolean {
  return misses >= ENOUGH.misses && misses >= MANY_MISSES * all;
}

/** Those that get a finding of their own. */
function biggest(gaps: Gap[]): Gap[] {
  return gaps.filter((gap) => gap.count >= ENOUGH.gapVisitors).slice(0, OF_A_KIND);
}

function manyMisses({ totals: { chats, searches }, missedSearches, gaps }: Figures): Finding[] {
  function report(misses: number, all: number, reasons: GapReason[], text: string): Finding[] {
    if (!isMany(misses, all)) return [];
    const caused = gaps.filter((gap) => reasons.some((reason) => gap.reasons[reason] > 0));
    const open = caused.length;
    if (open === 0) return [{ kind: 'note', text: `${text} No gap from these is open now.` }];
    if (caused.every((gap) => biggest(gaps).includes(gap))) return [];
    const rest = open === 1 ? '1 gap from these is open.' : `${formatCount(open)} gaps from these are open.`;
    return [{ kind: 'missed', text: `${text} ${rest}` }];
  }
  const unanswered = chats.unsure + chats.declined;
  const rejected = gaps.reduce((sum, { reasons }) => sum + reasons.votedDown, 0);
  return [
    ...report(
      unanswered,
      chats.asked,
      ['unsure', 'declined'],
      `The chatbot had no sure answer to ${share(unanswered, chats.asked)} questions.`,
    ),
    ...report(
      rejected,
      chats.answered,
      ['votedDown'],
      `${formatCount(rejected)} of the chatbot's answers were voted down, and it has no better ones yet.`,
    ),
    ...report(
      missedSearches,
      searches,
      ['noResult'],
      `${share(missedSearches, searches)} searches found nothing.`,
    ),
  ];
}

function biggestGaps({ gaps }: Figures): Finding[] {
  return biggest(gaps).map(({ id, question, count }) => ({
    kind: 'gap',
    gapId: id,
    text: `${formatCount(count)} visitors asked “${question}” or something like it and got no good answer.`,
  }));
}

function votedDown({ visible }: Figures): Finding[] {
  const worst = visible
    .filter(({ votes }) => votes.unhelpful >= Math.max(ENOUGH.votesAgainst, votes.helpful))
    .sort((a, b) => b.votes.unhelpful - a.votes.unhelpful)
    .map(
      ({ id, question, votes: { helpful, unhelpful } }): Finding => ({
        kind: 'voted-down',
        faqId: id,
        text: `${share(unhelpful, helpful + unhelpful)} votes say that the answer to “${question}” did not help.`,
      }),
    );
  const against = visible.reduce((sum, { votes }) => sum + votes.unhelpful, 0);
  const all = visible.reduce((sum, { votes }) => sum + votes.helpful, against);
  if (worst.length > 0 || !isMany(against, all)) return worst;
  return [
    {
      kind: 'note',
      text: `${share(against, all)} votes on your answers, as they are now, say that they did not help.`,
    },
  ];
}

function placedLow({ faqs, visible, totals }: Figures): Finding[] {
  const clicksOf = new Map(faqs.map(({ id, clicks }) => [id, clicks]));
  return faqs.slice(0, OF_A_KIND).flatMap(({ id, question, clicks }): Finding[] => {
    const faq = visible.find((faq) => faq.id === id);
    if (!faq || faq.pinned) return [];
    const list = visible.filter(({ sectionId }) => sectionId === faq.sectionId);
    const place = list.indexOf(faq) + 1;
    const least = Math.min(...list.slice(0, TOP_PLACES).map(({ id }) => clicksOf.get(id) ?? 0));
    if (clicks < ENOUGH.popularClicks || place <= TOP_PLACES || clicks < 2 * least) return [];
    const where = list.length === visible.length ? 'on your page' : 'in its section';
    const text = `“${question}” got ${share(clicks, totals.faqClicks)} clicks, but is only number ${share(place, list.length)} ${where}.`;
    return [{ kind: 'placed-low', faqId: id, text }];
  });
}

function neverOpened({ faqs, visible }: Figures): Finding[] {
  const opened = new Set(faqs.map((faq) => faq.id));
  const enough = Math.max(ENOUGH.clicksForSilence, 2 * visible.length);
  return visible
    .filter(({ id, clicks }) => !opened.has(id) && clicks.all >= enough)
    .map(({ id, question, clicks }) => ({
      kind: 'never-opened',
      faqId: id,
      text: `Nobody opened “${question}”, while your other answers were opened ${times(clicks.all)}.`,
    }));
}

function unusedLinks({ links, visible }: Figures): Finding[] {
  const clicked = new Set(links.map(({ id, href }) => `${id} ${href}`));
  return visible
    .filter(({ clicks }) => clicks.own >= ENOUGH.clicksForSilence)
    .sort((a, b) => b.clicks.own - a.clicks.own)
    .flatMap(({ id, question, links, clicks }): Finding[] => {
      const unused = links.find((href) => !clicked.has(`${id} ${href}`));
      if (!unused) return [];
      const text = `“${question}” was opened ${times(clicks.own)}, but nobody clicked its link to ${unused}.`;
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
  const findings = [biggestGaps, manyMisses, votedDown, placedLow, neverOpened, unusedLinks].flatMap((find) =>
    find(figures).slice(0, OF_A_KIND),
  );
  if (!hasEnoughData(figures.totals)) {
    const text = `There is too little data to say ${findings.length > 0 ? 'more' : 'much'} yet: this period has ${countEvents(figures.totals)} of the ${ENOUGH.events} views, clicks, searches, votes and chats that an analysis needs.`;
    return [...findings, { kind: 'note', text }];
  }
  if (findings.length > 0) return findings;
  const { length } = figures.gaps;
  if (length === 0) return [{ kind: 'note', text: 'Nothing stands out in this period.' }];
  const open = length === 1 ? '1 gap is open' : `${formatCount(length)} gaps are open`;
  return [
    { kind: 'missed', text: `${open} from this period, though no question was missed by two visitors.` },
  ];
}
