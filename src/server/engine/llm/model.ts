import { setTimeout as delay } from 'node:timers/promises';
import { LIMITS } from '../../../contract/limits.ts';
import { createClient } from './client.ts';
import { createDeadline, type Deadline } from './deadline.ts';
import { assertFinished, explainFailure, notAModel, timedOut } from './failures.ts';
import { replyTooLong } from './limited-reply.ts';
import { createReasoningFilter, withoutReasoning } from './reasoning.ts';
import { type OptionalField, type RequestBody, refusedField, requestBody } from './request.ts';
import { retryWait } from './retry.ts';
import type { Model, ModelCall, ModelOptions, Timing } from './types.ts';
import { WriterError } from './writer-error.ts';

const DEFAULT_TIMING: Timing = {
  // A model on a CPU may write two tokens a second.
  timeoutMs: 10 * 60_000,
  retryWaitsMs: [1000, 4000],
  sleep: (ms, signal) => delay(ms, undefined, { signal }),
};

export function createModel(options: ModelOptions): Model {
  const { completions } = createClient(options).chat;
  const timing: Timing = { ...DEFAULT_TIMING, ...options.timing };
  const refused = new Set<OptionalField>();

  async function begin(call: ModelCall): Promise<Deadline> {
    call.signal?.throwIfAborted();
    await options.beforeCall?.(call.audience);
    return createDeadline(call.timeoutMs ?? timing.timeoutMs, call.signal);
  }

  async function send<T>(
    call: ModelCall,
    deadline: Deadline,
    post: (body: RequestBody) => Promise<T>,
  ): Promise<T> {
    const waits = [...timing.retryWaitsMs];
    for (;;) {
      const body = requestBody(call, options, refused);
      deadline.restart();
      try {
        return await post(body);
      } catch (error) {
        // A hang is not retried: it has already cost the whole time-out.
        if (deadline.signal.aborted) throw error;
        deadline.pause();
        const field = refusedField(error, body);
        if (field) {
          refused.add(field);
          continue;
        }
        const wait = retryWait(error, waits.shift());
        if (wait === undefined) throw error;
        await timing.sleep(wait, call.signal);
      }
    }
  }

  function failure(error: unknown, call: ModelCall, deadline: Deadline): unknown {
    if (call.signal?.aborted) return call.signal.reason;
    return deadline.signal.aborted
      ? timedOut(call.timeoutMs ?? timing.timeoutMs)
      : explainFailure(error, options);
  }

  async function complete(call: ModelCall): Promise<string> {
    const deadline = await begin(call);
    try {
      const reply = await send(call, deadline, (body) =>
        completions.create(body, { signal: deadline.signal }),
      );
      if (!Array.isArray(reply?.choices)) throw notAModel(options);
      const choice = reply.choices[0];
      const text = withoutReasoning(textOf(choice?.message?.content));
      assertFinished(choice?.finish_reason, text !== '');
      return text;
    } catch (error) {
      throw failure(error, call, deadline);
    } finally {
      deadline.release();
    }
  }

  async function* stream(call: ModelCall): AsyncGenerator<string> {
    const deadline = await begin(call);
    try {
      const chunks = await send(call, deadline, (body) =>
        completions.create({ ...body, stream: true }, { signal: deadline.signal }),
      );
      const filter = createReasoningFilter();
      let room: number = LIMITS.modelReplyBytes;
      let finishReason: string | undefined;
      for await (const chunk of chunks) {
        deadline.pause();
        const choice = chunk.choices?.[0];
        finishReason = choice?.finish_reason ?? finishReason;
        const piece = textOf(choice?.delta?.content);
        room -= Buffer.byteLength(piece);
        if (room < 0) throw replyTooLong();
        yield filter.push(piece);
        deadline.restart();
      }
      // The SDK ends an aborted or dropped stream as if it were complete.
      if (!finishReason)
        throw new WriterError('reply', "The language model's reply broke off before its end.");
      const text = filter.end();
      assertFinished(finishReason, text !== '');
      yield text;
    } catch (error) {
      throw failure(error, call, deadline);
    } finally {
      deadline.release();
    }
  }

  return { contextTokens: options.contextTokens, complete, stream };
}

/** Some services send a list of parts, with the reasoning in parts that have no `text`. */
function textOf(content: unknown): string {
  if (Array.isArray(content)) return content.map((part) => (part?.type === 'text' ? part.text : '')).join('');
  return typeof content === 'string' ? content : '';
}
