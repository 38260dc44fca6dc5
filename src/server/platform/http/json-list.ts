import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';

async function* toJson(batches: AsyncIterable<object[]>, field?: string): AsyncGenerator<string> {
  let before = field ? `{"${field}":[` : '[';
  for await (const batch of batches) {
    if (batch.length === 0) continue;
    yield before + JSON.stringify(batch).slice(1, -1);
    before = ',';
  }
  yield `${before === ',' ? '' : before}]${field ? '}' : ''}`;
}

/** The whole list as JSON, or null if that has more bytes than this. */
export async function gatherJsonList(
  batches: AsyncIterable<object[]>,
  maxBytes: number,
): Promise<Buffer | null> {
  const parts: Buffer[] = [];
  let bytes = 0;
  for await (const text of toJson(batches)) {
    const part = Buffer.from(text);
    bytes += part.length;
    if (bytes > maxBytes) return null;
    parts.push(part);
  }
  return Buffer.concat(parts);
}

/**
 * Sends a list of any size, bare or as the one `field` of an object, without holding it in memory or stalling other
 * requests. The route's schema does not filter it, so each item must have only the fields that the caller may see.
 */
export async function sendJsonList(
  reply: FastifyReply,
  list: Buffer | AsyncIterable<object[]>,
  field?: string,
): Promise<void> {
  await reply
    .type('application/json; charset=utf-8')
    .send(Buffer.isBuffer(list) ? list : Readable.from(toJson(list, field), { objectMode: false }));
}
