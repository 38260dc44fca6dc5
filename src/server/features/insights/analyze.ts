import type { DateRange } from '../../../contract/analytics.ts';
import { ALL_TIME } from '../../../contract/days.ts';
import type { Analysis, Finding } from '../../../contract/insights.ts';
import { advise, type Evidence } from '../../engine/llm/advice.ts';
import { WriterError } from '../../engine/llm/writer-error.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import { startOf } from '../../engine/text/wording.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Writers } from '../authoring/writer.service.ts';
import { findFaqs } from '../faqs/faqs.service.ts';
import { type Figures, gatherFigures } from './figures.ts';
import { findFindings, hasEnoughData } from './findings.ts';
import type { Gaps } from './gaps.ts';

const ANSWER_CHARS = 400;

/** What the model is told, the most important first. It reads the answers, or it would ask for what they say already. */
async function describe(
  deps: Deps,
  scope: SiteScope,
  { totals, faqs, gaps, visible }: Figures,
  findings: Finding[],
): Promise<Evidence[]> {
  const named = await findFaqs(
    deps,
    scope,
    findings.flatMap(({ faqId }) => faqId ?? []),
  );
  const subjectOf = ({ faqId, gapId }: Finding): string | undefined =>
    (named.find(({ id }) => id === faqId) ?? gaps.find(({ id }) => id === gapId))?.question;
  const shown = new Set(visible.map(({ id }) => id));
  return [
    {
      text: `${totals.visitors} visitors viewed the page ${totals.views} times and opened ${totals.faqClicks} answers.`,
    },
    {
      text: `The chatbot answered ${totals.chats.answered} of ${totals.chats.asked} questions, and ${totals.chatVotes.rejected} of those answers were voted down.`,
    },
    ...findings.map((finding) => ({ text: finding.text, subject: subjectOf(finding) })),
    ...named.map(({ question, answer }) => ({
      text: `The answer to “${question}” now begins: ${startOf(htmlToText(answer ?? ''), ANSWER_CHARS)}`,
      subject: question,
    })),
    ...faqs
      .filter(({ id }) => shown.has(id))
      .slice(0, 3)
      .map(({ question, clicks }) => ({
        text: `“${question}” was opened ${clicks} times.`,
        subject: question,
      })),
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
    const points = await advise(model, await describe(deps, scope, figures, findings), signal);
    return {
      findings: [...findings, ...points.map((text): Finding => ({ kind: 'advice', text }))],
      canAdvise: true,
    };
  } catch (error) {
    if (!(error instanceof WriterError || error instanceof AppError)) throw error;
    return { findings, canAdvise: true, adviceProblem: error.message };
  }
}
