import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { startWebsite } from './loopback.ts';

export interface Received {
  id: string;
  headers: Record<string, string>;
  body: string;
  at: number;
}

/** Takes webhooks on loopback, until the current test ends. Where `answer` gives no status, it hangs. */
export async function startReceiver(answer: (count: number, body: string) => number | undefined = () => 204) {
  const received: Received[] = [];
  const { url, close } = await startWebsite(async (request, response) => {
    const headers = request.headers as Record<string, string>;
    const body = await text(request);
    received.push({ id: headers['webhook-id'] as string, headers, body, at: performance.now() });
    const status = answer(received.length, body);
    if (status) response.writeHead(status, { location: '/elsewhere' }).end();
  });
  onTestFinished(close);
  return { url: `${url}/hook`, received, payloads: () => received.map(({ body }) => JSON.parse(body)) };
}
