import type { Language } from '../../../contract/appearance.ts';
import type { EventType } from '../../../contract/events.ts';
import type { SeenTranslation, Translation, TranslationEdit } from '../../../contract/translations.ts';
import { isSameWording } from '../../engine/translating/wording-html.ts';
import { actorMay } from '../../platform/access/role.queries.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { type Checked, type Content, checkWording } from '../translations/store.service.ts';
import { changeTranslation, changeTranslations, type Outcome } from './change.ts';
import { prepareWording } from './prepare.ts';
import { nameOf } from './texts.service.ts';

function eventOf(before: Translation | undefined, { status }: Content): EventType {
  if (status === (before?.status ?? 'draft')) return 'translation.updated';
  return status === 'published' ? 'translation.published' : 'translation.unpublished';
}

/** Nothing, if it is the same as before. */
export function outcomeOf(before: Translation | undefined, content: Content): Outcome | undefined {
  const stays =
    before?.status === content.status &&
    isSameWording(before, content) &&
    isSameWording(before.source, content.source);
  return stays ? undefined : { content, event: eventOf(before, content) };
}

async function refuseWriter(
  { db }: Deps,
  scope: SiteScope,
  before: Translation | undefined,
  status: Content['status'],
): Promise<void> {
  if ((before?.status !== 'published' && status !== 'published') || (await actorMay(db, scope, 'publish')))
    return;
  throw new AppError(
    'forbidden',
    before?.status === 'published'
      ? 'A writer cannot change a published translation. Please propose the change instead.'
      : 'A writer can save only drafts. Please send "status": "draft"; an owner or a colleague then publishes them.',
  );
}

function refuseDoubted({ flags }: Checked): void {
  const doubted = flags.flatMap(({ kind, text }) => (kind === 'unsupported' || kind === 'moved' ? text : []));
  if (doubted.length > 0)
    throw new AppError('doubted', `Nothing was saved yet. Not as in the original: ${doubted.join(' · ')}`);
}

/** Saving a translation unchanged says that it is still right. */
export async function saveTranslation(
  deps: Deps,
  scope: SiteScope,
  language: Language,
  edit: TranslationEdit,
): Promise<Translation> {
  const prepared = await prepareWording(deps, scope, edit);
  return changeTranslation(deps, scope, language, edit, async (held, deps) => {
    const { before } = held;
    await refuseWriter(deps, scope, before, edit.status);
    const checked = await checkWording(held, prepared);
    if (edit.unlessDoubted) refuseDoubted(checked);
    return outcomeOf(before, { ...checked, status: edit.status, proposal: before?.proposal });
  });
}

/** Publishing a draft doesn't vouch for it: one that its original has overtaken stays outdated. */
export async function publishTranslations(
  deps: Deps,
  scope: SiteScope,
  language: Language,
  texts: SeenTranslation[],
): Promise<void> {
  const once = [...new Map(texts.map((text) => [nameOf(text), text])).values()];
  await changeTranslations(deps, scope, language, once, ({ before }) => {
    if (!before) throw new AppError('not_found', 'This text has no translation to publish yet.');
    return outcomeOf(before, { ...before, status: 'published' });
  });
}
