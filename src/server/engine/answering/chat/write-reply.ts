import { replyTokens } from '../../llm/budget.ts';
import { createDeadline } from '../../llm/deadline.ts';
import type { Audience, Model } from '../../llm/types.ts';
import { WriterError } from '../../llm/writer-error.ts';
import { htmlToText } from '../../reading/plain-text.ts';
import { drawsOn } from './check.ts';
import { chatPrompt, declines, type Source } from './prompt.ts';
import { toSentences, withLinksOf } from './sentences.ts';

export interface ReplyRequest {
  question: string;
  source: Source;
  audience: Audience;
  /** For the whole reply, retries included. */
  timeoutMs: number;
  signal?: AbortSignal;
  /** The check of each sentence. It is slow for a long source, so the caller decides where it runs. */
  findObjection(html: string, source: Source, question: string): Promise<string | undefined>;
}

/**
 * A model's reply as inline HTML, a checked sentence at a time, or nothing if the model declines. After a
 * `WriterError`, the sentences so far must be taken back.
 */
export async function* writeReply(model: Model, request: ReplyRequest): AsyncGenerator<string> {
  const { question, source, audience, timeoutMs } = request;
  const prompt = chatPrompt(question, source, model.contextTokens);
  if (!prompt) throw new WriterError('reply', 'The source is too long for it to read whole.');
  const toHtml = withLinksOf(source.html);
  const said = new Set<string>();

  const deadline = createDeadline(timeoutMs, request.signal);
  deadline.restart();
  const { signal } = deadline;
  try {
    const maxTokens = replyTokens(model.contextTokens);
    const pieces = model.stream({ ...prompt, audience, maxTokens, temperature: 0, signal });
    for await (const sentence of toSentences(pieces)) {
      if (said.size === 0 && declines(sentence)) return;
      const html = toHtml(sentence);
      if (htmlToText(html) === '' || said.has(html)) continue;
      const objection = await request.findObjection(html, source, question);
      if (objection) throw new WriterError('reply', objection);
      yield said.size > 0 && sentence.startsWith('\n') ? `<br>${html}` : html;
      said.add(html);
    }
    if (!drawsOn([...said].join(' '), source)) throw new WriterError('reply', 'Its reply held no answer.');
  } catch (error) {
    if (!signal.aborted || request.signal?.aborted) throw error;
    throw new WriterError('service', `It did not finish its reply within ${timeoutMs / 1000} seconds.`);
  } finally {
    deadline.release();
  }
}
