import { formatBytes, LIMITS } from '../../../contract/limits.ts';
import type { Deps } from '../../platform/deps.ts';
import { AppError } from '../../platform/errors.ts';
import type { PageScope } from '../../platform/scope.ts';
import { prepareRichText } from '../pages/rich-text.service.ts';

declare const sanitised: unique symbol;

/** An FAQ, or a change to one, whose answer has been through the sanitiser. */
export type Prepared<T> = T & { readonly [sanitised]: true };

/** Checks and sanitises the answers. It may download images, so it comes before the transaction. */
export async function prepareAnswers<T extends { answer?: string | null }>(
  deps: Deps,
  scope: PageScope,
  faqs: T[],
): Promise<Prepared<T>[]> {
  const answers = await prepareRichText(
    deps,
    scope,
    faqs.map((faq) => faq.answer ?? ''),
  );
  return faqs.map((faq, index) => {
    const answer = answers[index] || null;
    if (answer && Buffer.byteLength(answer) > LIMITS.answerBytes) {
      const entry = faqs.length > 1 ? `Entry ${index + 1}: ` : '';
      throw new AppError(
        'past_limit',
        `${entry}An answer can have at most ${formatBytes(LIMITS.answerBytes)}.`,
      );
    }
    return (faq.answer === undefined ? faq : { ...faq, answer }) as Prepared<T>;
  });
}
