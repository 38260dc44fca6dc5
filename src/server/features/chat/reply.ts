import type { Topic, TrialRequest } from '../../../contract/chat.ts';
import { folderOf } from '../../../contract/site-addresses.ts';
import { type ReplyRequest, writeReply } from '../../engine/answering/chat/write-reply.ts';
import type { Audience, Model } from '../../engine/llm/types.ts';
import { WriterError } from '../../engine/llm/writer-error.ts';
import { sanitize } from '../../platform/html/sanitize.ts';
import { SECOND } from '../../platform/time/durations.ts';
import type { Counter } from '../analytics/counter.service.ts';
import type { Writers } from '../authoring/writer.service.ts';
import { loadFaqLinks } from '../faqs/links.service.ts';
import type { Site } from '../sites/sites.service.ts';
import { readMessage } from './answer.ts';
import type { Found } from './found.ts';
import { type SpokenSite, spokenTo } from './language.ts';
import type { Finder, Findings } from './look-up.ts';
import { htmlToRead, passagesFor } from './passages.ts';
import { type Answer, builtIn, type Part, present, repliesOf, toTurn } from './present.ts';

export interface Chatbot extends Finder {
  counter: Counter;
  writers: Writers;
}

export interface Delivery {
  audience: Audience;
  /** Aborts when nobody is listening any more. */
  signal: AbortSignal;
  /** Given where the reply is streamed. It gets all of the reply so far. */
  onProgress?(html: string): void;
}

export interface Reply extends Answer {
  writer: 'built-in' | 'llm';
  modelProblem?: string;
}

/** How long the model has for a whole reply. Nothing keeps a plain request alive behind a proxy. */
const PATIENCE_MS = { streamed: 45 * SECOND, plain: 15 * SECOND };

async function writePart(
  { deps, search }: Finder,
  { scope, language, settings }: SpokenSite,
  model: Model,
  findings: Findings,
  passages: Found[],
  turns: NonNullable<Topic['turns']>,
  request: Omit<ReplyRequest, 'question' | 'sources' | 'earlier'>,
): Promise<Part> {
  const link = await loadFaqLinks(
    deps,
    scope,
    passages.map(({ html }) => html),
    folderOf(language, settings.language),
  );
  const sources = passages.map((found) => ({ title: found.title, html: link(htmlToRead(found)) }));
  // An earlier reply is repeated only while its sources are at hand: one may have been withdrawn since.
  const isCurrent = (hash: string): boolean => passages.some(({ fingerprint }) => fingerprint === hash);
  const earlier = turns.map(({ message, reply, from }) => ({
    message,
    reply: from.every(isCurrent) ? reply : undefined,
  }));
  const written = await writeReply(model, search, { ...request, question: findings.typed, sources, earlier });
  // What the model found no answer in is not quoted, but an FAQ stays on offer.
  const offered = findings.sure ? [findings.sure] : findings.related;
  if (!written) return { ...findings, related: offered.filter(({ source }) => source.faqId) };
  const from = written.sources.flatMap((source) => passages[sources.indexOf(source)] ?? []);
  return { ...findings, reply: { html: sanitize(written.html), from } };
}

/** The model answers each question by itself, so that it is known which it has declined. */
async function replyInParts(
  chatbot: Chatbot,
  site: SpokenSite,
  asked: TrialRequest,
  { audience, signal, onProgress }: Delivery,
): Promise<Reply> {
  const {
    deps,
    search,
    writers: { model },
  } = chatbot;
  const read = await readMessage(chatbot, site, asked);
  if (!Array.isArray(read)) return { ...read, writer: 'built-in' };
  if (!model) return { ...present(site, asked, read.map(builtIn)), writer: 'built-in' };

  const translates = (await search.status(site.scope)).search === 'semantic';
  const end = Date.now() + PATIENCE_MS[onProgress ? 'streamed' : 'plain'];
  const parts: Part[] = [];
  let writer: Reply['writer'] = 'built-in';
  let modelProblem: string | undefined;
  for (const findings of read) {
    const passages = await passagesFor(
      chatbot,
      site.scope,
      findings,
      (parts.at(-1) ?? asked.topic)?.question,
    );
    const turns = [...(asked.topic?.turns ?? []), ...parts.map(toTurn)];
    const show = (html: string): void =>
      onProgress?.(
        repliesOf([
          ...parts,
          { ...findings, reply: { html: sanitize(html), from: [] } },
          ...read.slice(parts.length + 1),
        ]),
      );
    const request = {
      translates,
      audience,
      signal,
      timeoutMs: Math.max(1, end - Date.now()),
      onProgress: show,
    };
    try {
      if (passages.length === 0) parts.push(builtIn(findings));
      else {
        parts.push(await writePart(chatbot, site, model, findings, passages, turns, request));
        writer = 'llm';
      }
    } catch (err) {
      if (!(err instanceof WriterError || signal.aborted)) throw err;
      const failure = err instanceof WriterError ? err : undefined;
      if (failure?.scope === 'service') deps.log.warn({ err }, 'the chat fell back to the built-in answer');
      modelProblem ??= failure?.message;
      parts.push(builtIn(findings));
    }
  }
  return { ...present(site, asked, parts), writer, modelProblem };
}

export async function composeReply(
  chatbot: Chatbot,
  site: Site,
  asked: TrialRequest,
  delivery: Delivery,
): Promise<Reply> {
  const spoken = spokenTo(site, asked);
  const { language, scope, settings } = spoken;
  const reply = await replyInParts({ ...chatbot, language }, spoken, asked, delivery);
  const link = await loadFaqLinks(
    chatbot.deps,
    scope,
    [reply.content],
    folderOf(language, settings.language),
  );
  const [quoted] = reply.outcome === 'answered' && reply.writer === 'built-in' ? reply.sources : [];
  const contentLanguage = quoted ? (quoted.language ?? settings.language) : language;
  return {
    ...reply,
    content: link(reply.content),
    ...(settings.languages.length > 0 && { language: contentLanguage }),
  };
}
