import type { TrialRequest } from '../../../contract/chat.ts';
import { writeReply } from '../../engine/answering/chat/write-reply.ts';
import type { Audience } from '../../engine/llm/types.ts';
import { WriterError } from '../../engine/llm/writer-error.ts';
import type { Deps } from '../../platform/deps.ts';
import { sanitize } from '../../platform/html/sanitize.ts';
import { SECOND } from '../../platform/time.ts';
import type { Counter } from '../analytics/counter.service.ts';
import type { Writers } from '../authoring/writer.service.ts';
import type { Page } from '../pages/pages.service.ts';
import type { Search } from '../search/search.service.ts';
import { type Answer, builtInAnswer, withdraw } from './answer.ts';
import { checkSentence } from './check-reply.ts';

export interface Chatbot {
  deps: Deps;
  search: Search;
  counter: Counter;
  writers: Writers;
}

export interface Delivery {
  audience: Audience;
  /** Aborts when nobody is listening any more. */
  signal: AbortSignal;
  /** Given where the reply is streamed. */
  onSentence?(html: string): void;
}

export interface Reply extends Answer {
  writer: 'built-in' | 'llm';
  modelProblem?: string;
}

/** How long the model has for a whole reply. Nothing keeps a plain request alive behind a proxy. */
const PATIENCE_MS = { streamed: 45 * SECOND, plain: 15 * SECOND };

/** The model words only answers that search is sure of, so it can take one back but never add one. */
export async function composeReply(
  { deps, search, writers }: Chatbot,
  page: Page,
  asked: TrialRequest,
  { audience, signal, onSentence }: Delivery,
): Promise<Reply> {
  const answer = await builtInAnswer(deps, search, page, asked);
  const { model } = writers;
  const { found, question } = answer;
  if (!model || !found || !question || asked.faqId) return { ...answer, writer: 'built-in' };

  const timeoutMs = PATIENCE_MS[onSentence ? 'streamed' : 'plain'];
  try {
    let content = '';
    for await (const sentence of writeReply(model, {
      question,
      source: { title: found.title, html: found.html },
      audience,
      signal,
      timeoutMs,
      findObjection: checkSentence,
    })) {
      const html = (content && !sentence.startsWith('<br') ? ' ' : '') + sanitize(sentence);
      content += html;
      onSentence?.(html);
    }
    return { ...(content ? { ...answer, content } : withdraw(page, answer)), writer: 'llm' };
  } catch (err) {
    if (!(err instanceof WriterError || signal.aborted)) throw err;
    const failure = err instanceof WriterError ? err : undefined;
    if (failure?.scope === 'service') deps.log.warn({ err }, 'the chat fell back to the built-in answer');
    return { ...answer, writer: 'built-in', modelProblem: failure?.message };
  }
}
