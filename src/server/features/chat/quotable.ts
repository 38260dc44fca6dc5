import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Match, Retrieval } from '../search/search.service.ts';
import { clearOf, listCorrected } from '../upkeep/old-details.service.ts';

/** Leaves out what cards say with a business detail that has been corrected since. */
export async function withoutOldDetails(
  deps: Deps,
  scope: SiteScope,
  retrieval: Retrieval,
): Promise<Retrieval> {
  const corrected = retrieval.matches.some(({ kind }) => kind === 'card')
    ? await listCorrected(deps, scope)
    : [];
  if (corrected.length === 0) return retrieval;

  async function quotable(match: Match): Promise<Match | undefined> {
    if (match.kind === 'faq') return match;
    const excerpt = await clearOf(match.excerpt, corrected);
    if (excerpt === undefined) return undefined;
    // A language model reads the whole passage.
    const html = (await clearOf(match.passage.html, corrected)) ?? excerpt;
    return { ...match, excerpt, passage: { ...match.passage, html } };
  }
  const kept = await Promise.all(retrieval.matches.map(quotable));
  const matches = kept.filter((match) => match !== undefined);
  if (kept[0] || retrieval.verdict === 'none') return { verdict: retrieval.verdict, matches };
  // The verdict was on the match that has gone. The card that corrected it is the likeliest to help in its place.
  const heir = matches.find(
    (match) => match.kind === 'card' && corrected.some(({ cardId }) => cardId === match.card.id),
  );
  const rest = matches.filter((match) => match !== heir);
  return heir
    ? { verdict: 'unsure', matches: [heir, ...rest] }
    : { verdict: rest[0]?.related ? 'unsure' : 'none', matches: rest };
}
