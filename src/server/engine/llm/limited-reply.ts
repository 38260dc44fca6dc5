import { formatBytes, LIMITS } from '../../../contract/limits.ts';
import { WriterError } from './writer-error.ts';

/** A stream wraps each word or two in a few hundred bytes. */
const STREAM_OVERHEAD = 10;

export function replyTooLong(): WriterError {
  return new WriterError(
    'reply',
    `The language model's reply went on past ${formatBytes(LIMITS.modelReplyBytes)} and was cut off.`,
  );
}

/** The same reply, whose body fails and hangs up past the limit. A server may ignore `max_tokens`. */
export function limitReply(response: Response): Response {
  const isStream = response.headers.get('content-type')?.includes('text/event-stream');
  let room = LIMITS.modelReplyBytes * (isStream ? STREAM_OVERHEAD : 1);
  const body = response.body?.pipeThrough(
    new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        room -= chunk.length;
        if (room < 0) throw replyTooLong();
        next.enqueue(chunk);
      },
    }),
  );
  return new Response(body, response);
}
