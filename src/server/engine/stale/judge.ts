import type { Statement } from '../facts/statements.ts';
import type { Models } from '../models/models.ts';
import { dot } from '../models/vectors.ts';
import type { Finding } from './finding.ts';
import { answersItsQuestion, type Subjects } from './subject.ts';

/** Both lie clear above the highest that an answer about something else reaches in the tuning set. */
const SURE = { reranked: 3, closeness: 0.85 };
const TEXT_CHARS = 500;

export function withHeading({ heading, text }: Pick<Statement, 'heading' | 'text'>): string {
  return (heading ? `${heading}: ${text}` : text).slice(0, TEXT_CHARS);
}

/** Whether the card's old sentence answered the FAQ's very question. */
async function answered(models: Models, subjects: Subjects, before: Statement): Promise<boolean> {
  if (!answersItsQuestion(subjects)) return false;
  const [score] = (await models.rerank(subjects.question, [withHeading(before)])) ?? [];
  return score !== undefined && score >= SURE.reranked;
}

/** Asks the models about a lookalike. Without them it stays one. */
export async function judge(models: Models, question: string, finding: Finding): Promise<Finding> {
  const { lookalike, ...sure } = finding;
  if (!lookalike || lookalike.closeness !== undefined) return finding;
  const texts = [`${question} ${finding.said}`.slice(0, TEXT_CHARS), withHeading(finding.before)];
  const [faq, card] = (await models.embed(texts)) ?? [];
  if (!faq || !card) return { ...finding, lookalike: {} };
  const closeness = dot(faq, card);
  const { open } = lookalike;
  const isSame = open && (closeness >= SURE.closeness || (await answered(models, open, finding.before)));
  return isSame ? sure : { ...finding, lookalike: { closeness } };
}
