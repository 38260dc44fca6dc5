import { addDays, type Period } from '../../../contract/days.ts';
import type { EventType } from '../../../contract/events.ts';
import type { Faq } from '../../../contract/faqs.ts';
import { formatCount } from '../../../contract/limits.ts';
import { may, type Role } from '../../../contract/roles.ts';
import type { Contradiction } from '../../../contract/upkeep.ts';
import { momentIn } from '../../../contract/zoned-time.ts';
import { selectSubjects } from '../../platform/events/events.queries.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { rankFaqs, sumTotals } from '../analytics/reports.service.ts';
import { findFaqs } from '../faqs/faqs.service.ts';
import { listStaleFaqIds } from '../faqs/flags.service.ts';
import { listProposedFaqIds } from '../faqs/proposals.service.ts';
import { listStillOpen } from '../insights/opened-gaps.service.ts';
import type { Site } from '../sites/sites.service.ts';
import { listUnfollowedPages } from '../transfer/sources.service.ts';
import type { Clashes } from '../upkeep/clashes.service.ts';
import { findLookalikes } from '../upkeep/lookalikes.service.ts';
import { review } from '../upkeep/review.service.ts';
import { describeStale } from '../upkeep/stale-mail.service.ts';

export interface Week {
  site: Site;
  period: Period;
  /** The reader's. */
  role: Role;
  clashes: Clashes;
}

export interface Part {
  title: string;
  lines: string[];
  /** The screen of the dashboard that has the rest. */
  screen: string;
  /** False where it only repeats an earlier week's. That is worth a reminder, but not a mail. */
  isNews: boolean;
}

const LISTED = 5;
const REVIEW = '/faq?review=stale';

function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

function bullets(texts: string[], total = texts.length): string[] {
  const more = total > LISTED ? [`and ${formatCount(total - LISTED)} more`] : [];
  return [...texts.slice(0, LISTED), ...more].map((text) => `- ${text}`);
}

function boundsOf({ site, period }: Week): [from: number, until: number] {
  const start = (day: string): number => Date.parse(momentIn(site.settings.timeZone, day));
  return [start(period.from), start(addDays(period.to, 1))];
}

function isIn(week: Week, time: number): boolean {
  const [from, until] = boundsOf(week);
  return time >= from && time < until;
}

function subjectsOf({ db }: Deps, week: Week, type: EventType): Promise<string[]> {
  return selectSubjects(db, week.site.scope, type, ...boundsOf(week));
}

/** FAQs that wait for somebody, the fresh ones of this week first. */
async function waitingFaqs(
  deps: Deps,
  week: Week,
  ids: number[],
  freshIds: (string | number)[],
  describe: (faqs: Faq[]) => Promise<string[]>,
): Promise<Pick<Part, 'lines' | 'isNews'>> {
  const fresh = new Set(freshIds.map(Number));
  const sorted = ids.toSorted((a, b) => Number(fresh.has(b)) - Number(fresh.has(a)));
  const faqs = await findFaqs(deps, week.site.scope, sorted.slice(0, LISTED));
  return { lines: bullets(await describe(faqs), ids.length), isNews: ids.some((id) => fresh.has(id)) };
}

async function whatWasRead(deps: Deps, { site, period }: Week): Promise<Part> {
  const { visitors, faqClicks, chats } = await sumTotals(deps, site.scope, period);
  const top = await rankFaqs(deps, site.scope, period, LISTED);
  const isNews = visitors + faqClicks + chats.asked > 0;
  const totals = `${counted(visitors, 'visitor')}, ${counted(faqClicks, 'answer')} read, ${counted(chats.asked, 'question')} to the chatbot`;
  const read = top.map(({ question, clicks }) => `${question} (${counted(clicks, 'time')})`);
  return {
    title: 'What visitors read',
    lines: isNews ? [totals, ...bullets(read)] : [],
    screen: '/analytics',
    isNews,
  };
}

async function newGaps(deps: Deps, week: Week): Promise<Part> {
  const questions = await listStillOpen(deps, week.site.scope, await subjectsOf(deps, week, 'gap.opened'));
  return {
    title: 'New questions without an answer',
    lines: bullets(questions),
    screen: '/gaps',
    isNews: true,
  };
}

async function staleAnswers(deps: Deps, week: Week): Promise<Part> {
  const { scope } = week.site;
  const [ids, fresh] = [await listStaleFaqIds(deps, scope), await subjectsOf(deps, week, 'faq.stale')];
  const describe = async (faqs: Faq[]): Promise<string[]> =>
    (await review(deps, scope, faqs)).map(describeStale);
  return {
    title: 'Answers that may be out of date',
    screen: REVIEW,
    ...(await waitingFaqs(deps, week, ids, fresh, describe)),
  };
}

async function lookalikes(deps: Deps, week: Week): Promise<Part> {
  const { scope } = week.site;
  const listed = await findLookalikes(deps, scope);
  const ids = listed.map(({ id }) => id);
  const fresh = listed.filter(({ listedAt }) => isIn(week, listedAt)).map(({ id }) => id);
  const describe = async (faqs: Faq[]): Promise<string[]> =>
    (await review(deps, scope, faqs, false)).map(describeStale);
  return {
    title: 'Answers that also mention something that has changed',
    screen: REVIEW,
    ...(await waitingFaqs(deps, week, ids, fresh, describe)),
  };
}

async function contradictingAnswers(_: Deps, week: Week): Promise<Part> {
  const { total, contradictions } = await week.clashes.list(week.site.scope, {});
  const isFresh = ({ answers }: Contradiction): boolean =>
    answers.some(({ faq }) => isIn(week, Date.parse(faq.updatedAt)));
  const pairs = contradictions
    .toSorted((a, b) => Number(isFresh(b)) - Number(isFresh(a)))
    .map(({ answers }) =>
      answers.map(({ faq, disputed }) => `${faq.question} (${disputed.join(', ')})`).join('\n  '),
    );
  return {
    title: 'Answers that contradict each other',
    lines: bullets(pairs, total),
    screen: REVIEW,
    isNews: contradictions.some(isFresh),
  };
}

async function unfollowedPages(deps: Deps, week: Week): Promise<Part> {
  const pages = await listUnfollowedPages(deps, week.site.scope);
  return {
    title: 'Cards that may be behind your website',
    lines: bullets(
      pages.map(
        ({ title, error }) => `${title}: ${error ?? 'Its page says something else. Please compare the two.'}`,
      ),
    ),
    screen: '/knowledge',
    // As long as a card is behind, no answer is checked against its page, so the reminder is worth a mail.
    isNews: true,
  };
}

async function proposals(deps: Deps, week: Week): Promise<Part> {
  const ids = may(week.role, 'publish') ? await listProposedFaqIds(deps, week.site.scope) : [];
  const fresh = await subjectsOf(deps, week, 'proposal.made');
  return {
    title: 'Changes that wait for your approval',
    screen: '/faq',
    ...(await waitingFaqs(deps, week, ids, fresh, async (faqs) => faqs.map(({ question }) => question))),
  };
}

/** In the mail's order. A part without lines is left out. */
export const PARTS: ((deps: Deps, week: Week) => Promise<Part>)[] = [
  whatWasRead,
  newGaps,
  staleAnswers,
  lookalikes,
  contradictingAnswers,
  unfollowedPages,
  proposals,
];
