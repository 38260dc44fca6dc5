import { PassThrough } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { ChatEvents } from '../../../contract/chat.ts';
import { explainError } from '../../platform/errors/explain-error.ts';
import { SECOND } from '../../platform/time/durations.ts';

/** Well below the time after which proxies close a silent connection. */
const KEEP_ALIVE_MS = 5 * SECOND;

export type SendEvent = <Name extends keyof ChatEvents>(name: Name, data: ChatEvents[Name]) => void;

/** Answers with the server-sent events that `work` sends. Its failure becomes the last of them. */
export async function streamEvents(
  reply: FastifyReply,
  work: (send: SendEvent) => Promise<void>,
): Promise<void> {
  const stream = new PassThrough();
  const send: SendEvent = (name, data) => stream.write(`event: ${name}\ndata: ${JSON.stringify(data)}\n\n`);
  const keepAlive = (): boolean => stream.write(': keep-alive\n\n');
  const timer = setInterval(keepAlive, KEEP_ALIVE_MS);
  keepAlive();
  reply
    .type('text/event-stream; charset=utf-8')
    // Otherwise nginx and compressing proxies hold the events back until the end.
    .headers({ 'cache-control': 'no-store, no-transform', 'x-accel-buffering': 'no' })
    .send(stream);
  try {
    await work(send);
  } catch (err) {
    reply.log.error({ err }, 'chat reply failed');
    const { code, message } = explainError(err);
    send('error', { code, message });
  } finally {
    clearInterval(timer);
    stream.end();
  }
  await reply;
}
