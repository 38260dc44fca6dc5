import type { DateRange } from '../../../contract/analytics.ts';
import { ALL_TIME, dayIn, type Period } from '../../../contract/days.ts';
import type { Analysis, Finding } from '../../../contract/insights.ts';
import { advise } from '../../engine/llm/advice.ts';
import { WriterError } from '../../engine/llm/writer-error.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { linksIn } from '../analytics/links.service.ts';
import { rankFaqs, rankLinks, rankVotes, sumTotals } from '../analytics/reports.service.ts';
import type { Writers } from '../authoring/writer.service.ts';
import { streamVisibleFaqs } from '../faqs/faqs.service.ts';
import { getSite } from '../sites/sites.service.ts';
import { type Figures, findFindings, hasEnoughData } from './findings.ts';
import type { Gaps } from './gaps.ts';

async function gatherFigures(deps: Deps, gaps: Gaps, scope: SiteScope, period: Period): Promise<Figures> {
  const { timeZone } = (await getSite(deps, scope)).settings;
  const inPeriod = ({ at }: { at: number }): boolean => {
    const day = dayIn(timeZone, at);
    return period.from <= day && day <= period.to;
  };
  const visible: Figures['visible'] = [];
  for await (const faqs of await streamVisibleFaqs(deps, scope))
    for (const { id, question, answer } of faqs) visible.push({ id, question, links: linksIn(answer) });
  return {
    totals: await sumTotals(deps, scope, period),
    faqs: await rankFaqs(deps, scope, period),
    votes: await rankVotes(deps, scope, period),
    links: await rankLinks(deps, scope, period),
    gaps: (await gaps.list(scope, inPeriod)).open,
    visible,
  };
}

function describe({ totals, faqs }: Figures, findings: Finding[]): string[] {
  return [
    `${totals.visitors} visitors viewed the page ${totals.views} times and opened ${totals.faqClicks} answers.`,
    `The chatbot answered ${totals.chats.answered} of ${totals.chats.asked} questions.`,
    ...findings.map((finding) => finding.text),
    ...faqs.slice(0, 3).map(({ question, clicks }) => `“${question}” was opened ${clicks} times.`),
  ];
}

/** The findings never depend on the language model: if it fails, they come with the reason. */
export async function analyze(
  deps: Deps,
  gaps: Gaps,
  { model }: Writers,
  scope: SiteScope,
  {
    from = ALL_TIME.from,
    to = ALL_TIME.to,
    advice = true,
    signal,
  }: DateRange & { advice?: boolean; signal: AbortSignal },
): Promise<Analysis> {
  const figures = await gatherFigures(deps, gaps, scope, { from, to });
  const findings = findFindings(figures);
  if (!model || !hasEnoughData(figures.totals)) return { findings, canAdvise: false };
  if (!advice) return { findings, canAdvise: true };
  try {
    const points = await advise(model, describe(figures, findings), signal);
    return {
      findings: [...findings, ...points.map((text): Finding => ({ kind: 'advice', text }))],
      canAdvise: true,
    };
  } catch (error) {
    if (!(error instanceof WriterError || error instanceof AppError)) throw error;
    return { findings, canAdvise: true, adviceProblem: error.message };
  }
}
