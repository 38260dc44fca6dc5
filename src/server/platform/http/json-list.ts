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

/**
 * Sends a list of any size, bare or as the one `field` of an object, without holding it in memory or stalling other
 * requests. The route's schema does not filter it, so each item must have only the fields that the caller may see.
 */
export async function sendJsonList(
  reply: FastifyReply,
  batches: AsyncIterable<object[]>,
  field?: string,
): Promise<void> {
  await reply
    .type('application/json; charset=utf-8')
    .send(Readable.from(toJson(batches, field), { objectMode: false }));
}
