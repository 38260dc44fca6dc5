import type { Language } from '../../../contract/appearance.ts';
import type { Original, Translation, TranslationImport, Wording } from '../../../contract/translations.ts';
import { collapseSpace } from '../../engine/reading/plain-text.ts';
import type { Source } from '../../engine/reading/source.ts';
import { findTagFault } from '../../engine/translating/tags.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { inBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { getSite } from '../sites/sites.service.ts';
import { checkWording, listVersions } from '../translations/store.service.ts';
import { findTranslations } from '../translations/translations.service.ts';
import { changeTranslations, refuseUnoffered } from './change.ts';
import { outcomeOf } from './edit.service.ts';
import { prepareWording } from './prepare.ts';
import { proposalOf } from './proposals.service.ts';
import { type Returned, readReturnedFile } from './returned-file.ts';
import { listOriginals, nameOf } from './texts.service.ts';

const MOST_REMARKS = 200;
const OLDER = 'It translates an older original, so it is marked as outdated.';

/** Tools and spreadsheets wrap lines, pad cells and compose accents in their own ways. */
function readsAlike(one: Wording, other: Wording | undefined): boolean {
  const plain = ({ title, body }: Wording): string => [title, body].map(collapseSpace).join('\n').normalize();
  return other !== undefined && plain(one) === plain(other);
}

interface Imported {
  as: 'drafted' | 'proposed' | 'unchanged' | 'empty';
  remarks?: string[];
}

async function importOne(
  deps: Deps,
  scope: SiteScope,
  language: Language,
  text: Returned,
  original: Original | undefined,
  stored: Translation | undefined,
): Promise<Imported> {
  if (!text.title && !text.body) return { as: 'empty' };
  if (!original) throw new AppError('not_found', 'Its original has been deleted.');
  if (readsAlike(text, stored)) return { as: 'unchanged' };
  if (!text.title || (!text.body && text.source.body))
    throw new AppError('bad_input', 'Only half of it is translated.');

  const isOlder = !readsAlike(text.source, original);
  const prepared = await prepareWording(deps, scope, { ...text, source: isOlder ? text.source : original });
  if (readsAlike(prepared, stored) || readsAlike(prepared, stored?.proposal)) return { as: 'unchanged' };
  if ((await listVersions(deps, scope, text, language)).some((version) => readsAlike(prepared, version)))
    return {
      as: 'unchanged',
      remarks: ['The file holds an earlier version of this translation, so the present one stays.'],
    };

  const isLive = stored?.status === 'published';
  const seen = { ...prepared, revision: stored?.revision ?? 0 };
  await changeTranslations(deps, scope, language, [seen], async (held) => {
    const checked = await checkWording(held, prepared);
    return isLive
      ? proposalOf(stored, checked, held.actor)
      : outcomeOf(stored, { ...checked, status: 'draft', proposal: stored?.proposal });
  });
  const fault = text.kind === 'faq' && findTagFault(text.source.body, text.body);
  const remarks = [isOlder && OLDER, fault && `Its answer ${fault}. Please check its formatting.`];
  return {
    as: isLive ? 'proposed' : 'drafted',
    remarks: remarks.filter((remark) => typeof remark === 'string'),
  };
}

/**
 * Nothing goes live: a translation becomes a draft, or a proposal where one is published. One bad text keeps no other
 * out, and a file that is sent again changes only what is new in it.
 */
export async function importTranslations(
  deps: Deps,
  scope: SiteScope,
  file: Source,
): Promise<TranslationImport> {
  const { language, texts } = await readReturnedFile(scope.siteId, file);
  const site = await getSite(deps, scope);
  refuseUnoffered(site, language);
  const originals = await listOriginals(deps, site);
  const found = await findTranslations(deps, site, originals, [language]);
  const known = new Map(
    originals.map((original, at) => [nameOf(original), { original, stored: found[at]?.[0] }]),
  );

  const result: TranslationImport = {
    language,
    drafted: 0,
    proposed: 0,
    unchanged: 0,
    empty: 0,
    refused: 0,
    remarks: [],
  };
  for await (const batch of inBatches(texts)) {
    for (const text of batch) {
      const { original, stored } = known.get(nameOf(text)) ?? {};
      const { as, remarks = [] } = await importOne(deps, scope, language, text, original, stored).catch(
        (error: unknown) => {
          if (!(error instanceof AppError)) throw error;
          return { as: 'refused' as const, remarks: [`Not imported. ${error.message}`] };
        },
      );
      result[as]++;
      if (remarks.length > 0 && result.remarks.length < MOST_REMARKS)
        result.remarks.push({
          text: original?.title ?? text.source.title.slice(0, 200),
          message: remarks.join(' '),
        });
    }
  }
  return result;
}
