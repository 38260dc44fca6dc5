import { formatBytes, LIMITS } from '../../../contract/limits.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { prepareRichText } from '../sites/rich-text.service.ts';

declare const sanitised: unique symbol;

/** An FAQ, or a change to one, whose answer has been through the sanitiser. */
export type Prepared<T> = T & { readonly [sanitised]: true };

function tooLong(index: number, count: number): AppError {
  const entry = count > 1 ? `Entry ${index + 1}: ` : '';
  return new AppError('past_limit', `${entry}An answer can have at most ${formatBytes(LIMITS.answerBytes)}.`);
}

/** Checks and sanitises the answers. It may download images, so it comes before the transaction. */
export async function prepareAnswers<T extends { answer?: string | null }>(
  deps: Deps,
  scope: SiteScope,
  faqs: T[],
  copies?: ReadonlyMap<string, string>,
): Promise<Prepared<T>[]> {
  // Pasted images and a word processor's markup shrink on the way, but not tenfold.
  const hopeless = faqs.findIndex(
    ({ answer }) => (answer?.replace(/data:[^"']*/g, '').length ?? 0) > 10 * LIMITS.answerBytes,
  );
  if (hopeless >= 0) throw tooLong(hopeless, faqs.length);

  const answers = await prepareRichText(
    deps,
    scope,
    faqs.map((faq) => faq.answer ?? ''),
    copies,
  );
  return faqs.map((faq, index) => {
    const answer = answers[index] || null;
    if (answer && Buffer.byteLength(answer) > LIMITS.answerBytes) throw tooLong(index, faqs.length);
    return (faq.answer === undefined ? faq : { ...faq, answer }) as Prepared<T>;
  });
}
