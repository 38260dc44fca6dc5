import type { ChatEvents, ChatReply, ChatRequest, ChatVote, LeftMessage } from '../../contract/chat.ts';

export type Failure = 'badInput' | 'turnedOff' | 'tooMany' | 'failed';

const FAILURES: Record<number, Failure> = { 400: 'badInput', 403: 'turnedOff', 429: 'tooMany' };

/** The server's own messages are in English, so the visitor is told by status instead. */
export function failureOf(error: unknown): Failure {
  return (error instanceof Error && FAILURES[Number(error.cause)]) || 'failed';
}

async function post(path: string, body: object, accept = 'application/json'): Promise<Response> {
  const response = await fetch(path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path} was refused.`, { cause: response.status });
  return response;
}

type ChatEvent = { [Name in keyof ChatEvents]: { name: Name; data: ChatEvents[Name] } }[keyof ChatEvents];

/** `EventSource` cannot send a body. */
async function* eventsOf({ body }: Response): AsyncGenerator<ChatEvent> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader?.read(); chunk?.done === false; chunk = await reader?.read()) {
    const blocks = (rest + chunk.value).split('\n\n');
    rest = blocks.pop() ?? '';
    for (const block of blocks) {
      const [, name, data] = /^event: (\w+)\ndata: (.*)$/s.exec(block) ?? [];
      if (data) yield { name, data: JSON.parse(data) } as ChatEvent;
    }
  }
}

/** `onContent` gets the whole reply so far. */
export async function ask(request: ChatRequest, onContent: (html: string) => void): Promise<ChatReply> {
  let content = '';
  for await (const { name, data } of eventsOf(await post('/api/chat', request, 'text/event-stream'))) {
    if (name === 'done') return data;
    if (name === 'error') break;
    content = name === 'delta' ? content + data.content : data.content;
    onContent(content);
  }
  throw new Error('The reply broke off.');
}

export async function vote(body: ChatVote): Promise<void> {
  await post('/api/chat/vote', body);
}

export async function leaveMessage(body: LeftMessage): Promise<void> {
  await post('/api/chat/message', body);
}
