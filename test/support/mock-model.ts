import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';

/** The JSON body of a chat completion request, with its path and headers beside it. */
export interface MockRequest {
  path: string;
  headers: IncomingHttpHeaders;
  model: string;
  messages: { role: string; content: string }[];
  stream?: boolean;
  max_tokens?: number;
  max_completion_tokens?: number;
  temperature?: number;
  reasoning_effort?: string;
  response_format?: { type: string; json_schema?: { schema: Record<string, unknown> } };
}

export interface MockReply {
  content?: string | null;
  /** The content in pieces: one event each if the request streams, otherwise joined. */
  chunks?: string[];
  /** Defaults to `stop`. Null ends a stream without saying why. */
  finish_reason?: string | null;
  /** From 400 on, the reply is an OpenAI-style error whose message is `error`. */
  status?: number;
  error?: string;
  headers?: Record<string, string>;
  /** Sent as it is, in place of a completion or an error. */
  body?: string;
  /** Follows `body` time and again, until the client hangs up. */
  endless?: string;
  /** Never finishes. A stream sends its `chunks` first. */
  hang?: boolean;
}

export type MockHandler = (
  request: MockRequest,
  index: number,
) => string | MockReply | Promise<string | MockReply>;

export interface MockModel {
  /** The base URL, ending in `/v1`. */
  url: string;
  requests: MockRequest[];
  /** What it lists. */
  models: { id: string }[];
  /** The headers of each request for the list of models. */
  listings: IncomingHttpHeaders[];
  close(): Promise<void>;
}

export async function startMockModel(handler: MockHandler): Promise<MockModel> {
  const requests: MockRequest[] = [];
  const listings: IncomingHttpHeaders[] = [];
  const models = ['tiny', 'large', 'text-embedding'].map((id) => ({ id }));
  const server = createServer(async (incoming, response) => {
    if (incoming.method === 'GET' && incoming.url === '/v1/models') {
      listings.push(incoming.headers);
      return sendJson(response, {}, { data: models });
    }
    try {
      const body = (await json(incoming)) as MockRequest;
      const request: MockRequest = { ...body, path: incoming.url ?? '', headers: incoming.headers };
      const reply = await handler(request, requests.push(request) - 1);
      await send(response, request, typeof reply === 'string' ? { content: reply } : reply);
    } catch (error) {
      sendJson(response, { status: 500 }, { error: { message: `The mock failed: ${error}` } });
    }
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    models,
    listings,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

async function send(response: ServerResponse, request: MockRequest, reply: MockReply): Promise<void> {
  const { status = 200, finish_reason = 'stop' } = reply;
  if (reply.endless) {
    response.writeHead(status, reply.headers).write(reply.body ?? '');
    Readable.from(forEver(reply.endless)).pipe(response);
  } else if (reply.body !== undefined) {
    response.writeHead(status, reply.headers).end(reply.body);
  } else if (status >= 400) {
    sendJson(response, reply, { error: { message: reply.error ?? 'Something went wrong.' } });
  } else if (request.stream) {
    response.writeHead(status, { 'content-type': 'text/event-stream', ...reply.headers });
    for (const content of reply.chunks ?? [reply.content]) {
      response.write(event({ delta: { content }, finish_reason: null }));
      await setImmediate();
    }
    if (!reply.hang) response.end(`${event({ delta: {}, finish_reason })}data: [DONE]\n\n`);
  } else if (!reply.hang) {
    const message = { role: 'assistant', content: reply.chunks?.join('') ?? reply.content ?? null };
    sendJson(response, reply, { object: 'chat.completion', choices: [{ index: 0, message, finish_reason }] });
  }
}

function* forEver(text: string): Generator<string> {
  for (;;) yield text;
}

function event(choice: object): string {
  return `data: ${JSON.stringify({ object: 'chat.completion.chunk', choices: [{ index: 0, ...choice }] })}\n\n`;
}

function sendJson(response: ServerResponse, reply: MockReply, body: object): void {
  response.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers });
  response.end(JSON.stringify(body));
}
