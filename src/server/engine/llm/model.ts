import { setTimeout as delay } from 'node:timers/promises';
import { LIMITS } from '../../../contract/limits.ts';
import { createClient } from './client.ts';
import { createDeadline, type Deadline } from './deadline.ts';
import { explainFailure, notAModel, timedOut, unwrapped } from './failures.ts';
import { createReplyReader } from './reply.ts';
import { type Quirk, quirkBehind, type RequestBody, requestBody } from './request.ts';
import { retryWait } from './retry.ts';
import type { Model, ModelCall, ModelOptions, Timing } from './types.ts';
import { WriterError } from './writer-error.ts';

const DEFAULT_TIMING: Timing = {
  // A model on a CPU may write two tokens a second.
  timeoutMs: 10 * 60_000,
  retryWaitsMs: [1000, 4000],
  sleep: (ms, signal) => delay(ms, undefined, { signal }),
};

/** One request, which gives the reply so far, and at last all of it. */
type Attempt = (body: RequestBody, deadline: Deadline) => AsyncGenerator<string>;

export function createModel(options: ModelOptions): Model {
  const { completions } = createClient(options, LIMITS.modelReplyBytes).chat;
  const timing: Timing = { ...DEFAULT_TIMING, ...options.timing };
  const knownQuirks = new Set<Quirk>();

  const atOnce: Attempt = async function* (body, { signal }) {
    const completion = await completions.create(body, { signal });
    if (!Array.isArray(completion?.choices)) throw notAModel(options);
    const reply = createReplyReader();
    reply.add(completion);
    yield reply.end();
  };

  const inPieces: Attempt = async function* (body, deadline) {
    const reply = createReplyReader();
    for await (const chunk of await completions.create(
      { ...body, stream: true },
      { signal: deadline.signal },
    )) {
      deadline.pause();
      yield reply.add(chunk);
      deadline.restart();
    }
    // The SDK ends an aborted or dropped stream as if it were complete.
    if (!reply.isFinished())
      throw new WriterError('reply', "The language model's reply broke off before its end.");
    yield reply.end();
  };

  async function* persist(call: ModelCall, deadline: Deadline, attempt: Attempt): AsyncGenerator<string> {
    const waits = [...timing.retryWaitsMs];
    const quirks = new Set(knownQuirks);
    for (;;) {
      const body = requestBody(call, options, quirks);
      deadline.restart();
      try {
        return yield* attempt(body, deadline);
      } catch (thrown) {
        const error = unwrapped(thrown);
        // A hang is not retried: it has already cost the whole time-out.
        if (deadline.signal.aborted) throw error;
        deadline.pause();
        const found = quirkBehind(error, body);
        if (found && !quirks.has(found.quirk)) {
          quirks.add(found.quirk);
          if (found.lasts) knownQuirks.add(found.quirk);
          continue;
        }
        const wait = retryWait(error, waits.shift());
        if (wait === undefined) throw error;
        await timing.sleep(wait, call.signal);
      }
    }
  }

  async function* ask(call: ModelCall, attempt: Attempt): AsyncGenerator<string> {
    call.signal?.throwIfAborted();
    await options.beforeCall?.(call.audience);
    const timeoutMs = call.timeoutMs ?? timing.timeoutMs;
    const deadline = createDeadline(timeoutMs, call.signal);
    try {
      yield* persist(call, deadline, attempt);
    } catch (error) {
      call.signal?.throwIfAborted();
      throw deadline.signal.aborted ? timedOut(timeoutMs) : explainFailure(error, options);
    } finally {
      deadline.release();
    }
  }

  return {
    contextTokens: options.contextTokens,
    stream: (call) => ask(call, inPieces),
    async complete(call) {
      let text = '';
      for await (const soFar of ask(call, atOnce)) text = soFar;
      return text;
    },
  };
}
