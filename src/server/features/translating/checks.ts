import { formatCount, LIMITS } from '../../../contract/limits.ts';
import type { Original, TextKind, TextName, Wording } from '../../../contract/translations.ts';
import { collapseSpace } from '../../engine/reading/plain-text.ts';
import { compareFacts, statesDroppedFact } from '../../engine/translating/compare.ts';
import { isSameWording, wordingHtml } from '../../engine/translating/wording-html.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { inWorkerIfLarge } from '../../platform/workers/large-text.ts';
import { prepareAnswers } from '../faqs/answers.service.ts';
import type { Content, Held } from './store.ts';

export type Checked = Pick<Content, 'title' | 'body' | 'source' | 'flags'>;

function refuseLong(text: string, most: number): void {
  if (text.length > most)
    throw new AppError('past_limit', `This translation can have at most ${formatCount(most)} characters.`);
}

/** Ready for storing. It may download images, so it comes before the transaction. */
export async function prepareWording<T extends TextName & Wording>(
  deps: Deps,
  scope: SiteScope,
  given: T,
): Promise<T> {
  const title = collapseSpace(given.title);
  refuseLong(title, LIMITS.questionChars);
  if (given.kind !== 'faq') {
    const body = given.kind === 'section' ? collapseSpace(given.body) : '';
    refuseLong(body, LIMITS.questionChars);
    return { ...given, title, body };
  }
  const [prepared] = await prepareAnswers(deps, scope, [{ answer: given.body }]);
  if (!prepared?.answer) throw new AppError('bad_input', 'Please translate the answer too.');
  return { ...given, title, body: prepared.answer };
}

/** A translation that still states what the original has dropped has not caught up, whatever else was mended in it. */
export function judgeWording(kind: TextKind, wording: Wording, claimed: Wording, earlier: Wording): Checked {
  const [translated, present, former] = [wording, claimed, earlier].map((each) =>
    wordingHtml(kind, each),
  ) as [string, string, string];
  const lags = !isSameWording(claimed, earlier) && statesDroppedFact(translated, former, present);
  const { title, body } = lags ? earlier : claimed;
  return {
    title: wording.title,
    body: wording.body,
    source: { title, body },
    flags: compareFacts(present, translated),
  };
}

/** With its flags, and the original that it counts as translating: `source`, or else the present one. */
export function checkWording(
  { original, before }: Pick<Held<unknown>, 'original' | 'before'>,
  { title, body, source }: Wording & { source?: Wording },
): Promise<Checked> {
  refuseUnanswered(original);
  const claimed = source ?? original;
  const earlier = before?.source ?? claimed;
  const judge = inWorkerIfLarge(import.meta.url, judgeWording, [body, claimed.body, earlier.body]);
  return judge(original.kind, { title, body }, claimed, earlier);
}

function refuseUnanswered({ kind, body }: Original): void {
  if (kind === 'faq' && !body)
    throw new AppError('bad_input', 'This FAQ has no answer yet. Please write that before its translation.');
}
