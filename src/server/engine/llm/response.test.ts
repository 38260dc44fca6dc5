import { once } from 'node:events';
import { Readable } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { startWebsite } from '../../../../test/support/loopback.ts';
import { createModel } from './model.ts';

const CALL = { system: 'Answer.', turns: [], maxTokens: 100, audience: 'owner' };
const WORDS = 'word '.repeat(2000);
const EVENT = `data: ${JSON.stringify({ choices: [{ delta: { content: WORDS } }] })}\n\n`;

test.each([
  ['a JSON reply', 'application/json', WORDS],
  ['a stream of words', 'text/event-stream', EVENT],
  ['a stream that says nothing', 'text/event-stream', `: ${WORDS}\n\n`],
])('%s without end is cut off, and hung up on', async (_, type, piece) => {
  let hungUp: Promise<unknown> | undefined;
  const server = await startWebsite((_, response) => {
    hungUp = once(response, 'close');
    new Readable({
      read() {
        this.push(piece);
      },
    }).pipe(response.writeHead(200, { 'content-type': type }));
  });
  onTestFinished(server.close);
  const model = createModel({ baseUrl: server.url, model: 'endless', contextTokens: 8000 });
  const reply =
    type === 'application/json' ? model.complete(CALL) : Readable.from(model.stream(CALL)).toArray();
  await expect(reply).rejects.toThrow('went on past 1 MB');
  await hungUp;
});
