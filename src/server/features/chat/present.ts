import type { ChatAnswer, ChatSource, Outcome, Topic, TrialRequest } from '../../../contract/chat.ts';
import { escapeHtml } from '../../../contract/escape-html.ts';
import { takesMessages } from '../../../contract/inbox.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { textsIn } from '../../../contract/texts/index.ts';
import type { Texts } from '../../../contract/texts/texts.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import { capitalise, startOf } from '../../engine/text/wording.ts';
import { cite, type Found } from './found.ts';
import type { SpokenSite } from './language.ts';
import type { Findings } from './look-up.ts';

/** How one question of a message fared. */
export interface Result {
  /** In a form that stands alone. */
  question: string;
  outcome: Outcome;
  /** That of the text that answered, or that failed to. A gap stays open while search finds only that. */
  fingerprint?: string;
  /** The FAQs that answered it, or that were suggested. */
  faqIds?: number[];
}

export interface Answer extends ChatAnswer {
  /** The first question and its fingerprint. Small talk asks nothing. */
  question?: string;
  fingerprint?: string;
  questions: Result[];
  /** What the next message may follow up on. */
  topic?: Topic;
}

/** One question, and the reply to it if it has one. */
export interface Part extends Findings {
  reply?: { html: string; from: Found[] };
}

const MOST_SUGGESTIONS = 3;
const KEPT_TURNS = 3;
const KEPT_CHARS = 300;

export function say(site: SpokenSite, line: keyof Texts['replies'], language = site.language): string {
  return `<p>${escapeHtml(textsIn(language, site.settings.ownTexts).replies[line])}</p>`;
}

export function builtIn(findings: Findings): Part {
  const { sure } = findings;
  return { ...findings, reply: sure && { html: sure.excerpt, from: [sure] } };
}

function offer(site: SpokenSite): string {
  return takesMessages(site.scope.siteId) ? say(site, 'offer') : '';
}

function toResult({ question, reply, sure, related, rejected }: Part): Result {
  const outcome = reply ? 'answered' : related.length > 0 ? 'unsure' : 'declined';
  const faqIds = (reply?.from ?? related).flatMap(({ source }) => source.faqId ?? []);
  return { question, outcome, fingerprint: (reply?.from[0] ?? sure)?.fingerprint ?? rejected, faqIds };
}

function distinct<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  return items.filter((item, at) => items.findIndex((other) => keyOf(other) === keyOf(item)) === at);
}

/** Takes the best of each list, then the second best of each, and so on. */
export function inTurns(lists: Found[][]): Found[] {
  const placed = lists.flatMap((list) => list.map((found, place) => ({ found, place })));
  const all = placed.sort((a, b) => a.place - b.place).map(({ found }) => found);
  return distinct(all, ({ fingerprint }) => fingerprint);
}

/** With several questions, each reply stands under its own, and one text that answers two of them stands once. */
export function repliesOf(parts: Part[]): string {
  const replies = distinct(
    parts.flatMap(({ typed, reply }) => (reply ? { typed, html: reply.html } : [])),
    ({ html }) => html,
  );
  const [first] = replies;
  if (first && replies.length === 1 && parts.every(({ reply }) => reply)) return first.html;
  // A bare "Yes." would leave open what it answers.
  const asParagraphs = (html: string): string =>
    /^<(?:p|[uo]l|table|h\d)\b/.test(html) ? html : `<p>${html}</p>`;
  return replies
    .map(({ typed, html }) => `<p><strong>${quoted(typed)}</strong></p>${asParagraphs(html)}`)
    .join('');
}

function quoted(question: string): string {
  return escapeHtml(capitalise(startOf(question, KEPT_CHARS)));
}

type Shown = Omit<ChatAnswer, 'sources'> & { from: Found[] };

function answer(site: SpokenSite, parts: Part[]): Shown {
  const from = parts.flatMap(({ reply }) => reply?.from ?? []);
  const unanswered = parts.filter(({ reply }) => !reply).map(({ typed }) => typed);
  if (unanswered.length === 0) return { outcome: 'answered', content: repliesOf(parts), from };
  const admissions = unanswered.map((typed) =>
    say(site, 'unanswered').replaceAll('{question}', () => quoted(typed)),
  );
  return {
    outcome: 'answered',
    content: repliesOf(parts) + admissions.join('') + offer(site),
    from,
    unanswered,
  };
}

function suggest(site: SpokenSite, related: Found[]): Shown {
  const [best] = related;
  if (!best) return { outcome: 'declined', content: say(site, 'declined') + offer(site), from: [] };
  const questions = related.filter(({ source }) => source.faqId);
  // A card has no question to offer, so its words are shown, with a warning.
  const [content, from] = best.source.faqId
    ? [say(site, 'unsure'), questions]
    : [say(site, 'perhaps') + best.excerpt, [best, ...questions]];
  return { outcome: 'unsure', content, from: from.slice(0, MOST_SUGGESTIONS) };
}

/** A part's exchange, as the language model is later reminded of it. */
export function toTurn({ typed, reply }: Part): NonNullable<Topic['turns']>[number] {
  return {
    message: startOf(typed, KEPT_CHARS),
    reply: startOf(htmlToText(reply?.html.slice(0, 10 * KEPT_CHARS) ?? ''), KEPT_CHARS),
    from: reply?.from.map(({ fingerprint }) => fingerprint) ?? [],
  };
}

/** One reply for all the questions of a message. It counts as answered if any of them is. */
export function present(site: SpokenSite, { topic }: TrialRequest, parts: Part[]): Answer {
  const { from, ...shown } = parts.some(({ reply }) => reply)
    ? answer(site, parts)
    : suggest(site, inTurns(parts.map(({ related }) => related)));
  const asked = parts.map(({ question }) => question).join(' ');
  const sources = distinct(from, ({ id }) => id).map((found): ChatSource => cite(found, asked));
  const questions = parts.map(toResult);
  const last = parts.at(-1);
  return {
    ...shown,
    sources,
    question: questions[0]?.question,
    fingerprint: questions[0]?.fingerprint,
    questions,
    topic: last && {
      question: startOf(last.question, LIMITS.questionChars),
      subject: last.subject,
      ...(site.settings.languages.length > 0 && { language: site.language }),
      fingerprint: questions.at(-1)?.fingerprint ?? 'none',
      turns: [...(topic?.turns ?? []), ...parts.map(toTurn)].slice(-KEPT_TURNS),
    },
  };
}
