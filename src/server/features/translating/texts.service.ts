import { LANGUAGE_CODES, type Language } from '../../../contract/appearance.ts';
import type { Faq } from '../../../contract/faqs.ts';
import type {
  FaqTranslation,
  Original,
  TextName,
  TextStanding,
  TranslatedText,
  Translation,
  TranslationRevision,
} from '../../../contract/translations.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { mapInBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findFaqs, getFaq, streamFaqs } from '../faqs/faqs.service.ts';
import { listSections } from '../faqs/sections/sections.service.ts';
import { getSite, type Site } from '../sites/sites.service.ts';
import {
  faqOriginal,
  labelOriginal,
  sectionOriginal,
  settingOriginals,
} from '../translations/originals.service.ts';
import { listVersions } from '../translations/store.service.ts';
import { findTranslations } from '../translations/translations.service.ts';

export function nameOf({ kind, key }: TextName): string {
  return `${kind} ${key}`;
}

/** Everything that can be translated. An FAQ counts once it has an answer. */
export async function listOriginals(
  deps: Deps,
  { scope, settings }: Site,
  takes: (faq: Faq) => boolean = () => true,
): Promise<Original[]> {
  const faqs: Original[] = [];
  const keywords = new Set<string>();
  for await (const batch of await streamFaqs(deps, scope)) {
    for (const faq of batch.filter((faq) => faq.answer !== null && takes(faq))) {
      faqs.push(faqOriginal(faq));
      for (const tag of faq.tags) keywords.add(tag);
    }
  }
  return [
    ...faqs,
    ...(await listSections(deps, scope)).map(sectionOriginal),
    ...settingOriginals(settings),
    ...[...keywords].sort().map((keyword) => labelOriginal('keyword', keyword)),
  ];
}

/** In the order of the names, and a 404 unless each exists. Any keyword does, since an FAQ can get it at any time. */
export async function getOriginals(
  deps: Deps,
  { scope, settings }: Site,
  names: TextName[],
): Promise<Original[]> {
  const keysOf = (kind: TextName['kind']): string[] =>
    names.flatMap((name) => (name.kind === kind ? name.key : []));
  const known = [
    ...(await findFaqs(deps, scope, keysOf('faq').map(Number).filter(Number.isInteger))).map(faqOriginal),
    ...(keysOf('section').length > 0 ? await listSections(deps, scope) : []).map(sectionOriginal),
    ...settingOriginals(settings),
    ...keysOf('keyword').map((keyword) => labelOriginal('keyword', keyword)),
  ];
  const byName = new Map(known.map((original) => [nameOf(original), original]));
  return names.map((name) => {
    const original = byName.get(nameOf(name));
    if (original) return original;
    const thing = name.kind === 'faq' ? 'FAQ' : name.kind;
    throw new AppError('not_found', `There is no such ${thing} to translate. It may have been deleted.`);
  });
}

export async function getTranslatedText(
  deps: Deps,
  scope: SiteScope,
  name: TextName,
  language: Language,
): Promise<TranslatedText> {
  const site = await getSite(deps, scope);
  const originals = await getOriginals(deps, site, [name]);
  const [[translation = null] = []] = await findTranslations(deps, site, originals, [language]);
  return { original: originals[0] as Original, translation };
}

export function toFaqTranslation({
  title,
  body,
  source: _,
  proposal: __,
  ...rest
}: Translation): FaqTranslation {
  return { ...rest, question: title, answer: body };
}

/** Also those into a language that is no longer offered, which are kept. */
export async function listFaqTranslations(
  deps: Deps,
  scope: SiteScope,
  id: number,
): Promise<FaqTranslation[]> {
  const original = faqOriginal(await getFaq(deps, scope, id));
  const found = await findTranslations(deps, await getSite(deps, scope), [original], LANGUAGE_CODES);
  return found.flat().map(toFaqTranslation);
}

/** How every text stands in every offered language. */
export async function listStandings(deps: Deps, scope: SiteScope): Promise<TextStanding[]> {
  const site = await getSite(deps, scope);
  return mapInBatches(await listOriginals(deps, site), async (originals) => {
    const found = await findTranslations(deps, site, originals, site.settings.languages);
    return originals.map(({ kind, key, title }, at) => ({
      kind,
      key,
      title,
      translations: (found[at] ?? []).map(
        ({ language, status, outdated, withheld, revision, flags, proposal }) => ({
          language,
          status,
          outdated,
          withheld,
          revision,
          flagged: flags.some(({ kind }) => kind !== 'stale'),
          proposed: proposal !== undefined,
        }),
      ),
    }));
  });
}

export async function listHistory(
  deps: Deps,
  scope: SiteScope,
  name: TextName,
  language: Language,
): Promise<TranslationRevision[]> {
  await getOriginals(deps, await getSite(deps, scope), [name]);
  return listVersions(deps, scope, name, language);
}
