import type { Enhanced, EnhanceRequest } from '../../../contract/authoring.ts';
import { countKeywords } from '../../../contract/keywords.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { planKeywords } from '../../engine/drafting/keywords/categorise.ts';
import type { Writer } from '../../engine/drafting/writer.ts';
import { bestQuote, doubtsAbout } from '../../engine/llm/support.ts';
import type { Passage } from '../../engine/reading/passages.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { prepareAnswers } from '../faqs/answers.service.ts';
import { listFaqs } from '../faqs/faqs.service.ts';
import { findCards, listCardHeads } from '../knowledge/cards.service.ts';
import type { ClaimCheck } from '../search/claims.service.ts';
import type { Search } from '../search/search.service.ts';
import { getSite } from '../sites/sites.service.ts';
import { flagsFor } from './flags.ts';
import { readPassages, readText } from './read-card.ts';
import { explainedToOwner } from './writer.service.ts';

const MOST_PASSAGES = 4;
const PASSAGE_CHARS = 6000;
const MESSAGES: Record<Enhanced['outcome'], string> = {
  written: 'Written from your cards.',
  refined: 'Refined with your cards.',
  unchanged: 'Your cards add nothing to this answer.',
  'not-found':
    'No answer to this question was found in your cards. Add it to your Knowledge Base, or write the answer yourself.',
};

interface Evidence {
  cardId: string;
  title: string;
  passage: Passage;
}

/** A language model may see an answer where search by words found nothing, so it gets the first cards to read. */
async function openingPassages(deps: Deps, scope: SiteScope): Promise<Evidence[]> {
  const evidence: Evidence[] = [];
  const ids = (await listCardHeads(deps, scope, { limit: MOST_PASSAGES })).map((card) => card.id);
  for (const card of await findCards(deps, scope, ids)) {
    const [passage] = await readPassages(card, PASSAGE_CHARS);
    if (passage) evidence.push({ cardId: card.id, title: card.title, passage });
  }
  return evidence;
}

/** Proposes an answer, and saves nothing. */
export async function enhanceAnswer(
  deps: Deps,
  scope: SiteScope,
  { search, claimCheck, writer }: { search: Search; claimCheck: ClaimCheck; writer: Writer },
  request: EnhanceRequest,
): Promise<Enhanced> {
  const { question, tags: given = [] } = request;
  const sanitise = async (answer: string | null | undefined): Promise<string | null> =>
    (await prepareAnswers(deps, scope, [{ answer }]))[0]?.answer ?? null;
  const current = await sanitise(request.answer);
  const keywords = countKeywords(await listFaqs(deps, scope)).map(({ keyword }) => keyword);
  const { matches, excerpt } = await search.retrieve(scope, question, 'only');
  const found = matches
    .flatMap((match) =>
      match.kind === 'card' ? { cardId: match.card.id, title: match.card.title, passage: match.passage } : [],
    )
    .slice(0, MOST_PASSAGES);
  const evidence =
    found.length > 0 || writer.kind === 'built-in' ? found : await openingPassages(deps, scope);

  const proposal = await explainedToOwner(
    writer.enhance({ question, answer: current, evidence, excerpt, keywords }),
  );
  const answer = await sanitise(proposal.answer);
  if (answer === null) {
    const outcome = 'not-found';
    return {
      answer: request.answer ?? null,
      tags: given,
      flags: [],
      sources: [],
      outcome,
      message: MESSAGES[outcome],
    };
  }

  const { text } = await readText({ title: '', detail: answer });
  const known = evidence.map(({ passage }) => passage.text).join('\n');
  const quote = bestQuote(known, question, text).split('\n')[0] ?? '';
  const source = evidence.find(({ passage }) => passage.text.includes(quote));
  const cards = await findCards(deps, scope, [...new Set(evidence.map(({ cardId }) => cardId))]);
  const doubts = writer.kind === 'llm' ? doubtsAbout(text, `${known}\n${current ?? ''}`) : [];

  const subject = { question, text, tags: [], origin: source?.title };
  const { categoryNumber } = (await getSite(deps, scope)).settings;
  const tags =
    proposal.tags.length > 0 || given.length > 0
      ? proposal.tags
      : (await planKeywords([subject], keywords, categoryNumber))(subject);
  const outcome = current === null ? 'written' : answer === current ? 'unchanged' : 'refined';
  return {
    answer: outcome === 'unchanged' ? (request.answer ?? null) : answer,
    tags: [...new Set([...given, ...tags])].slice(0, LIMITS.keywordsPerFaq),
    flags: await flagsFor({ answer, doubts }, cards, writer.kind === 'llm' ? claimCheck.check : undefined),
    sources: source && quote ? [{ cardId: source.cardId, quote }] : [],
    outcome,
    message: MESSAGES[outcome],
  };
}
