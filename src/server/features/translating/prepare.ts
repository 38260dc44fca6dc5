import { formatCount, LIMITS } from '../../../contract/limits.ts';
import type { TextKind, TextName, Wording } from '../../../contract/translations.ts';
import { collapseSpace } from '../../engine/reading/plain-text.ts';
import { findCutTag } from '../../engine/translating/tags.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { prepareAnswers } from '../faqs/answers.service.ts';

function toLine(text: string): string {
  const line = collapseSpace(text);
  if (line.length <= LIMITS.questionChars) return line;
  throw new AppError(
    'past_limit',
    `A question, name or description can have at most ${formatCount(LIMITS.questionChars)} characters.`,
  );
}

async function clean(
  deps: Deps,
  scope: SiteScope,
  kind: TextKind,
  { title, body }: Wording,
): Promise<Wording> {
  if (kind !== 'faq') return { title: toLine(title), body: kind === 'section' ? toLine(body) : '' };
  const [prepared] = await prepareAnswers(deps, scope, [{ answer: body }]);
  return { title: toLine(title), body: prepared?.answer ?? '' };
}

/** Ready for storing. It may download images, so it comes before the transaction. */
export async function prepareWording<T extends TextName & Wording & { source?: Wording }>(
  deps: Deps,
  scope: SiteScope,
  given: T,
): Promise<T> {
  const cut = given.kind === 'faq' && findCutTag(given.body);
  if (cut)
    throw new AppError(
      'bad_input',
      `The answer has a broken tag at “${cut}”. Please end it with ">", and close its quotation marks.`,
    );
  const wording = await clean(deps, scope, given.kind, given);
  if (given.kind === 'faq' && !wording.body)
    throw new AppError('bad_input', 'Please translate the answer too.');
  return {
    ...given,
    ...wording,
    source: given.source && (await clean(deps, scope, given.kind, given.source)),
  };
}
