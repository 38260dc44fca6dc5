import { replyTokens } from '../../llm/budget.ts';
import { createDeadline } from '../../llm/deadline.ts';
import type { Audience, Model } from '../../llm/types.ts';
import { WriterError } from '../../llm/writer-error.ts';
import type { Models } from '../../models/models.ts';
import { htmlToText } from '../../reading/plain-text.ts';
import { countWords } from './check.ts';
import { chatPrompt, declines, type Source, type Task } from './prompt.ts';
import { toSentences, withLinksOf } from './sentences.ts';
import { createTracer } from './trace.ts';

export interface ReplyRequest extends Task {
  audience: Audience;
  /** For the whole reply, retries included. */
  timeoutMs: number;
  signal?: AbortSignal;
  /** Gets the reply so far, as inline HTML, whenever another sentence has been checked. */
  onProgress?(html: string): void;
}

export interface Written {
  /** Inline HTML. */
  html: string;
  /** Those that it drew on, in that order. */
  sources: Source[];
}

const LONGEST_REPLY = 2000;

/** Checks a reply as far as it is written. `isEnded` is false while the model may still take it back. */
type Review = (text: string, isEnded: boolean) => Promise<Written | undefined>;

function createReview(request: ReplyRequest, models: Models): Review {
  const { sources, onProgress } = request;
  const toHtml = withLinksOf(sources.map(({ html }) => html).join('\n'));
  const trace = createTracer(request, models);
  let shown = '';

  // Reasoning may be marked only by its end. Until then, nothing is shown but a source's own words.
  const isQuoted = (html: string): boolean =>
    sources.map((source) => countWords(html, source)).some(({ own, foreign }) => own > 0 && foreign === 0);

  return async (text, isEnded) => {
    const sentences = toSentences(text).slice(0, isEnded ? undefined : -1);
    const said = new Set<string>();
    const used = new Set<Source>();
    let reply = '';
    for (const sentence of sentences) {
      if (said.size === 0 && declines(sentence)) return undefined;
      const html = toHtml(sentence.replace(/NO_ANSWER\W*/, ''));
      if (htmlToText(html) === '' || said.has(html)) continue;
      if (!isEnded && !isQuoted(html)) return undefined;
      const traced = await trace(html, text);
      if (traced.objection !== undefined && !isEnded) return undefined;
      if (traced.objection !== undefined) throw new WriterError('reply', traced.objection);
      for (const source of traced.sources) used.add(source);
      said.add(html);
      reply += (reply && (sentence.startsWith('\n') ? '<br>' : ' ')) + html;
      if (shown.startsWith(reply)) continue;
      shown = reply;
      onProgress?.(reply);
    }
    if (isEnded && used.size === 0) throw new WriterError('reply', 'Its reply held no answer.');
    return { html: reply, sources: [...used] };
  };
}

/** A model's reply, or undefined if it declines. After a `WriterError`, the reply so far must be taken back. */
export async function writeReply(
  model: Model,
  models: Models,
  request: ReplyRequest,
): Promise<Written | undefined> {
  const { audience, timeoutMs } = request;
  const fitted = chatPrompt(request, model.contextTokens);
  if (!fitted) throw new WriterError('reply', 'The source is too long for it to read whole.');
  const review = createReview({ ...request, sources: fitted.sources }, models);

  const deadline = createDeadline(timeoutMs, request.signal);
  deadline.restart();
  const { signal } = deadline;
  try {
    const maxTokens = replyTokens(model.contextTokens);
    let text = '';
    let reviewed = 1;
    let isHeld = false;
    for await (text of model.stream({ ...fitted.prompt, audience, maxTokens, temperature: 0, signal })) {
      isHeld ||= text.length > LONGEST_REPLY;
      const sentences = isHeld ? reviewed : toSentences(text).length;
      if (sentences > reviewed) isHeld = !(await review(text, false));
      reviewed = sentences;
    }
    if (text.length > LONGEST_REPLY) throw new WriterError('reply', 'Its reply was too long for a chat.');
    return await review(text, true);
  } catch (error) {
    if (!signal.aborted || request.signal?.aborted) throw error;
    throw new WriterError(
      'service',
      `It did not finish its reply within ${Math.round(timeoutMs / 1000)} seconds.`,
    );
  } finally {
    deadline.release();
  }
}
