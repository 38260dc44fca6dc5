import type { TrialRequest } from '../../../contract/chat.ts';
import { takesMessages } from '../../../contract/inbox.ts';
import { asksForPerson } from '../../engine/answering/chat/person-request.ts';
import { readSmallTalk, withoutSmallTalk } from '../../engine/answering/chat/small-talk.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findFaqs, isVisible } from '../faqs/faqs.service.ts';
import { inLanguage } from '../faqs/in-language.service.ts';
import type { Search } from '../search/search.service.ts';
import type { Site } from '../sites/sites.service.ts';
import { fromFaq } from './found.ts';
import { type SpokenSite, spokenTo } from './language.ts';
import { type Finder, type Findings, lookUp, lookUpMessage } from './look-up.ts';
import { type Answer, builtIn, present, say } from './present.ts';

/** The questions in a message with what was found for each, or the whole answer to one that needs no search. */
export async function readMessage(
  finder: Finder,
  site: SpokenSite,
  asked: TrialRequest,
): Promise<Findings[] | Answer> {
  return (await answerPick(finder, site, asked)) ?? readTyped(finder, site, asked);
}

/** The answer without a language model: the owner's own words, suggestions, or an admission. */
export async function builtInAnswer(
  deps: Deps,
  search: Search,
  original: Site,
  asked: TrialRequest,
): Promise<Answer> {
  const site = spokenTo(original, asked);
  const read = await readMessage({ deps, search, language: site.language }, site, asked);
  return Array.isArray(read) ? present(site, asked, read.map(builtIn)) : read;
}

/** A suggestion whose FAQ has gone since is treated as if it had been typed. */
async function answerPick(
  { deps, search }: Finder,
  site: SpokenSite,
  asked: TrialRequest,
): Promise<Answer | undefined> {
  const { faqId, topic } = asked;
  const { language } = site;
  const picked = await findFaqs(deps, site.scope, faqId === undefined ? [] : [faqId]);
  const [faq] = await inLanguage(deps, site, language, picked.filter(isVisible));
  if (!faq) return undefined;
  const { question } = faq;
  // Of a long answer, the visitor wants the part on what they had asked when it was suggested.
  const { matches } = await search.retrieve(site.scope, topic?.question ?? question, 'chat', language);
  const found = fromFaq(
    faq,
    matches.find((match) => match.kind === 'faq' && match.faq.id === faq.id)?.excerpt,
  );
  if (!found.stale)
    return present(site, asked, [builtIn({ question, typed: question, sure: found, related: [] })]);
  const questions = [{ question, outcome: 'unsure' as const }];
  return { outcome: 'unsure', content: say(site, 'stale') + found.excerpt, sources: [], question, questions };
}

async function readTyped(
  finder: Finder,
  site: SpokenSite,
  { message, topic }: TrialRequest,
): Promise<Findings[] | Answer> {
  const { scope, language } = site;
  const question = withoutSmallTalk(message);
  const talk = readSmallTalk(question, language);
  const wantsPerson = asksForPerson(question) && takesMessages(scope.siteId);
  if (!talk && !wantsPerson) return lookUpMessage(finder, scope, question, topic);

  const findings = await lookUp(finder, scope, question);
  const { sure } = findings;
  // An owner who has written an FAQ for "Hello" wants it given.
  const hasFaq = talk
    ? sure?.wordings.some((wording) => readSmallTalk(wording, talk.language)?.kind === talk.kind)
    : sure?.source.faqId;
  if (hasFaq) return [findings];
  // No FAQ is missing here, so it names no question and makes no gap.
  const chatter = { sources: [], questions: [], topic };
  return talk
    ? { ...chatter, outcome: 'answered', content: say(site, talk.kind, talk.language) }
    : { ...chatter, outcome: 'declined', content: say(site, 'offer') };
}
