import type { ChatAnswer, ChatSource, Topic, TrialRequest } from '../../../contract/chat.ts';
import { takesMessages } from '../../../contract/inbox.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { faqPath } from '../../../contract/publishing.ts';
import { readFollowUp, wordingsOf } from '../../engine/answering/chat/follow-up.ts';
import { LINES, type Line } from '../../engine/answering/chat/lines.ts';
import { asksForPerson } from '../../engine/answering/chat/person-request.ts';
import { readSmallTalk, withoutSmallTalk } from '../../engine/answering/chat/small-talk.ts';
import { startOf } from '../../engine/text/wording.ts';
import type { Deps } from '../../platform/deps.ts';
import { findFaqs, isVisible } from '../faqs/faqs.service.ts';
import type { Page } from '../pages/pages.service.ts';
import type { Search } from '../search/search.service.ts';
import { type Findings, type Found, fromFaq, lookUp, lookUpFollowUp } from './look-up.ts';

export interface Answer extends ChatAnswer {
  /** What was asked, in a form that stands alone. Small talk asks nothing. */
  question?: string;
  /** What an answered question was answered from. */
  found?: Found;
  /** That of `found`, or of the text that failed to answer. A gap stays open while search finds only that. */
  fingerprint?: string;
  /** What the next message may follow up on. */
  topic?: Topic;
}

const MOST_SUGGESTIONS = 3;

function say({ settings }: Page, line: Line, language = settings.language): string {
  return `<p>${LINES[language][line]}</p>`;
}

/** The answer without a language model: the owner's own words, suggestions, or an admission. */
export async function builtInAnswer(
  deps: Deps,
  search: Search,
  page: Page,
  asked: TrialRequest,
): Promise<Answer> {
  const answer = (await answerPick(deps, page, asked)) ?? (await answerTyped(search, page, asked));
  return { ...answer, sources: answer.sources.map((source) => withLink(deps, page, source)) };
}

function withLink({ config }: Deps, { scope }: Page, source: ChatSource): ChatSource {
  if (source.faqId === undefined) return source;
  return { ...source, url: config.publicUrl + faqPath(scope.pageId, source.faqId) };
}

/** A suggestion whose FAQ has gone since is treated as if it had been typed. */
async function answerPick(deps: Deps, page: Page, { faqId }: TrialRequest): Promise<Answer | undefined> {
  const [faq] = faqId === undefined ? [] : await findFaqs(deps, page.scope, [faqId]);
  if (!faq || !isVisible(faq)) return undefined;
  const found = fromFaq(faq);
  if (!found.stale) return present(page, faq.question, { sure: found, related: [] });
  return { outcome: 'unsure', content: say(page, 'stale') + found.html, sources: [], question: faq.question };
}

async function answerTyped(search: Search, page: Page, { message, topic }: TrialRequest): Promise<Answer> {
  const { scope, settings } = page;
  const question = withoutSmallTalk(message);
  const talk = readSmallTalk(question, settings.language);
  const wantsPerson = asksForPerson(question) && takesMessages(scope.pageId);
  const followUp = topic && !talk && !wantsPerson ? readFollowUp(question, topic) : undefined;

  if (topic && followUp) {
    const findings = await lookUpFollowUp(search, scope, followUp, topic);
    const answer = present(page, followUp.question, findings, question);
    // "How much?" leaves the topic as it was, unless another FAQ has taken over.
    const stays = followUp.news.length === 0 && !findings.sure?.source.faqId;
    return { fingerprint: topic.fingerprint, ...answer, ...(stays && { topic }) };
  }

  const findings = await lookUp(search, scope, question);
  // An owner who has written an FAQ for "Hello" wants it given.
  const wordings = findings.sure ? wordingsOf(findings.sure) : [];
  if (talk && !wordings.some((wording) => readSmallTalk(wording, talk.language)?.kind === talk.kind)) {
    return { outcome: 'answered', content: say(page, talk.kind, talk.language), sources: [], topic };
  }
  // No FAQ is missing here, so it names no question and makes no gap.
  if (wantsPerson && !findings.sure?.source.faqId)
    return { outcome: 'declined', content: say(page, 'offer'), sources: [], topic };
  return present(page, question, findings);
}

function present(page: Page, question: string, { sure, related }: Findings, typed = question): Answer {
  if (!sure) return { ...suggest(page, related), question };
  const { excerpt, source, title, fingerprint } = sure;
  // After "What about Mexico?" the topic must no longer hold Canada, so it starts anew from each answer.
  const subject = source.faqId ? title : startOf(`${title}: ${typed}`, LIMITS.questionChars);
  return {
    outcome: 'answered',
    content: excerpt,
    sources: [source],
    question,
    found: sure,
    fingerprint,
    topic: { question: subject, fingerprint },
  };
}

function suggest(page: Page, related: Found[]): ChatAnswer {
  const [best] = related;
  if (!best) return decline(page);
  const questions = related.map(({ source }) => source).filter((source) => source.faqId);
  // A card has no question to offer, so its words are shown, with a warning.
  const [content, sources] = best.source.faqId
    ? [say(page, 'unsure'), questions]
    : [say(page, 'perhaps') + best.excerpt, [best.source, ...questions]];
  return { outcome: 'unsure', content, sources: sources.slice(0, MOST_SUGGESTIONS) };
}

function decline(page: Page): ChatAnswer {
  const content = say(page, 'declined') + (takesMessages(page.scope.pageId) ? say(page, 'offer') : '');
  return { outcome: 'declined', content, sources: [] };
}

/** Takes an answer back after the language model found that its source does not answer. An FAQ stays on offer. */
export function withdraw(page: Page, { question, sources, fingerprint }: Answer): Answer {
  if (!sources[0]?.faqId) return { ...decline(page), question, fingerprint };
  return { outcome: 'unsure', content: say(page, 'unsure'), sources, question, fingerprint };
}
