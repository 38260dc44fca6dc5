import type { Language } from '../../../contract/appearance.ts';
import type {
  SeenTranslation,
  Translation,
  TranslationEdit,
  TranslationProposal,
} from '../../../contract/translations.ts';
import { isSameWording } from '../../engine/translating/wording-html.ts';
import { actorMay } from '../../platform/access/role.queries.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { type Checked, checkWording, type Held } from '../translations/store.service.ts';
import { changeTranslation, type Outcome } from './change.ts';
import { prepareWording } from './prepare.ts';

/** A person's proposal gives way only to their own. A model's gives way to anybody's. */
export function proposalOf(before: Translation, checked: Checked, author: string | null): Outcome {
  const other = before.proposal?.author;
  if (other && other !== author)
    throw new AppError(
      'conflict',
      `${other} has already proposed a change to this translation. It has to be approved or discarded first.`,
    );
  return {
    content: { ...before, proposal: { ...checked, author, at: Date.now(), returned: null } },
    event: 'translation.proposed',
  };
}

function existing({ before }: Held): [Translation, TranslationProposal] {
  if (before?.proposal) return [before, before.proposal];
  throw new AppError(
    'not_found',
    'This translation has no proposal. It may have been approved or withdrawn.',
  );
}

export async function propose(
  deps: Deps,
  scope: SiteScope,
  language: Language,
  edit: Omit<TranslationEdit, 'status'>,
): Promise<Translation> {
  const prepared = await prepareWording(deps, scope, edit);
  return changeTranslation(deps, scope, language, edit, async (held) => {
    const { before, actor } = held;
    if (!before)
      throw new AppError('not_found', 'There is no translation to change yet. Please save yours as a draft.');
    const checked = await checkWording(held, prepared);
    if (isSameWording(before, checked) && isSameWording(before.source, checked.source))
      throw new AppError('bad_input', 'This is what the translation says already.');
    return proposalOf(before, checked, actor);
  });
}

/** Whether the translation is published does not change. If the original has moved on meanwhile, it is outdated at once. */
export function approveProposal(
  deps: Deps,
  scope: SiteScope,
  language: Language,
  seen: SeenTranslation,
): Promise<Translation> {
  return changeTranslation(deps, scope, language, seen, (held) => {
    const [{ status }, { title, body, source, flags, author }] = existing(held);
    return {
      content: { title, body, source, flags, status },
      event: 'translation.approved',
      proposer: author,
    };
  });
}

export function returnProposal(
  deps: Deps,
  scope: SiteScope,
  language: Language,
  { note, ...seen }: SeenTranslation & { note: string },
): Promise<Translation> {
  return changeTranslation(deps, scope, language, seen, (held) => {
    const [before, proposal] = existing(held);
    return {
      content: { ...before, proposal: { ...proposal, returned: { by: held.actor, note } } },
      event: 'translation.returned',
    };
  });
}

export function discardProposal(
  deps: Deps,
  scope: SiteScope,
  language: Language,
  seen: SeenTranslation,
): Promise<Translation> {
  return changeTranslation(deps, scope, language, seen, async (held, { db }) => {
    const [before, { author }] = existing(held);
    if (author !== held.actor && !(await actorMay(db, scope, 'publish')))
      throw new AppError('forbidden', 'A writer can withdraw only their own proposal.');
    return { content: { ...before, proposal: undefined }, event: 'translation.discarded' };
  });
}
