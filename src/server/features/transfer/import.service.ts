import type { NewFaq } from '../../../contract/faqs.ts';
import { formatCount } from '../../../contract/limits.ts';
import type { ColumnChoice, ImportPreview } from '../../../contract/transfer.ts';
import { questionKey, quoted } from '../../engine/reading/faqs/found.ts';
import type { Source } from '../../engine/reading/source.ts';
import type { Deps } from '../../platform/deps.ts';
import type { PageScope } from '../../platform/scope.ts';
import { listFaqs, listTakenFaqIds } from '../faqs/faqs.service.ts';
import { verifySources } from '../faqs/quotes.service.ts';
import { listCardIdsEver } from '../knowledge/cards.service.ts';
import { readFaqs } from './readers.ts';

const MAX_WARNINGS = 200;

/** Ids and sources come from Askwell's own export, and may have no meaning on this page. */
async function fitToPage(deps: Deps, scope: PageScope, faqs: NewFaq[]): Promise<NewFaq[]> {
  const taken = new Set(
    await listTakenFaqIds(
      deps,
      scope,
      faqs.flatMap(({ id }) => id ?? []),
    ),
  );
  const cards = new Set(await listCardIdsEver(deps, scope));
  const cited = faqs.flatMap(({ sources = [] }) => sources).filter(({ cardId }) => cards.has(cardId));
  const verified = await verifySources(deps, scope, cited);
  return faqs.map(({ id, sources, ...faq }) => {
    const isFree = id && !taken.has(id);
    if (isFree) taken.add(id);
    return {
      ...faq,
      id: isFree ? id : undefined,
      sources: sources?.flatMap((source) => verified.get(source) ?? []),
    };
  });
}

function alreadyThere(faqs: NewFaq[]): string[] {
  if (faqs.length === 0) return [];
  const names = faqs
    .slice(0, 3)
    .map(({ question }) => quoted(question))
    .join(', ');
  const count = faqs.length === 1 ? '1 question is' : `${formatCount(faqs.length)} questions are`;
  return [
    `${count} already on your page and will not be added again: ${names}${faqs.length > 3 ? ' and more' : ''}.`,
  ];
}

/** Saves nothing. Questions that the page already has are left out, so that importing twice doubles nothing. */
export async function previewImport(
  deps: Deps,
  scope: PageScope,
  source: Source,
  choice: ColumnChoice,
): Promise<ImportPreview> {
  const { faqs, warnings, sheet } = await readFaqs(source, choice);
  const present = new Set((await listFaqs(deps, scope)).map(({ question }) => questionKey(question)));
  const isPresent = ({ question }: NewFaq): boolean => present.has(questionKey(question));
  const unlisted = warnings.length - MAX_WARNINGS;
  return {
    faqs: await fitToPage(
      deps,
      scope,
      faqs.filter((faq) => !isPresent(faq)),
    ),
    warnings: [
      ...alreadyThere(faqs.filter(isPresent)),
      ...warnings.slice(0, MAX_WARNINGS),
      ...(unlisted > 0 ? [`There are ${formatCount(unlisted)} more notes like these.`] : []),
    ],
    sheet,
  };
}
