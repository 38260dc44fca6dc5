import { addDays, type Period } from '../../../contract/days.ts';
import type { EventType } from '../../../contract/events.ts';
import { formatCount } from '../../../contract/limits.ts';
import { may, type Role } from '../../../contract/roles.ts';
import { momentIn } from '../../../contract/zoned-time.ts';
import { selectSubjects } from '../../platform/events/events.queries.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { rankFaqs, sumTotals } from '../analytics/reports.service.ts';
import { findFaqs } from '../faqs/faqs.service.ts';
import { listStaleFaqIds } from '../faqs/flags.service.ts';
import { listProposedFaqIds } from '../faqs/proposals.service.ts';
import { listStillOpen } from '../insights/opened-gaps.service.ts';
import type { Site } from '../sites/sites.service.ts';

export interface Week {
  site: Site;
  period: Period;
  /** The reader's. */
  role: Role;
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

function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

function bullets(texts: string[], total = texts.length): string[] {
  const more = total > LISTED ? [`and ${formatCount(total - LISTED)} more`] : [];
  return [...texts.slice(0, LISTED), ...more].map((text) => `- ${text}`);
}

function subjectsOf({ db }: Deps, { site, period }: Week, type: EventType): Promise<string[]> {
  const start = (day: string): number => Date.parse(momentIn(site.settings.timeZone, day));
  return selectSubjects(db, site.scope, type, start(period.from), start(addDays(period.to, 1)));
}

/** FAQs that wait for somebody, those that an event of this week was about first. */
async function waitingFaqs(
  deps: Deps,
  week: Week,
  ids: number[],
  type: EventType,
): Promise<Pick<Part, 'lines' | 'isNews'>> {
  const fresh = new Set((await subjectsOf(deps, week, type)).map(Number));
  const sorted = ids.toSorted((a, b) => Number(fresh.has(b)) - Number(fresh.has(a)));
  const faqs = await findFaqs(deps, week.site.scope, sorted.slice(0, LISTED));
  return {
    lines: bullets(
      faqs.map(({ question }) => question),
      ids.length,
    ),
    isNews: ids.some((id) => fresh.has(id)),
  };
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
  const ids = await listStaleFaqIds(deps, week.site.scope);
  return {
    title: 'Answers that may be out of date',
    screen: '/faq?review=stale',
    ...(await waitingFaqs(deps, week, ids, 'faq.stale')),
  };
}

async function proposals(deps: Deps, week: Week): Promise<Part> {
  const ids = may(week.role, 'publish') ? await listProposedFaqIds(deps, week.site.scope) : [];
  return {
    title: 'Changes that wait for your approval',
    screen: '/faq',
    ...(await waitingFaqs(deps, week, ids, 'proposal.made')),
  };
}

/** In the mail's order. A part without lines is left out. */
export const PARTS: ((deps: Deps, week: Week) => Promise<Part>)[] = [
  whatWasRead,
  newGaps,
  staleAnswers,
  proposals,
];
