import type { ChatEvents, ChatReply, ChatRequest, ChatVote, LeftMessage } from '../../contract/chat.ts';

export type Failure = 'badInput' | 'turnedOff' | 'tooMany' | 'failed';

const FAILURES: Record<number, Failure> = { 400: 'badInput', 403: 'turnedOff', 429: 'tooMany' };

/** The server's own messages are in English, so the visitor is told by status instead. */
export function failureOf(error: unknown): Failure {
  return (error instanceof Error && FAILURES[Number(error.cause)]) || 'failed';
}

/** The server speaks every five seconds while it works on a reply, and gives a language model 45. */
const PATIENCE_MS = { silence: 20_000, reply: 60_000 };

/** Runs a request until it has been silent or busy for too long. It calls `heard` at each sign of life. */
async function patiently<Result>(
  request: (signal: AbortSignal, heard: () => void) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const giveUpIn = (ms: number): number => window.setTimeout(() => controller.abort(), ms);
  const whole = giveUpIn(PATIENCE_MS.reply);
  let silence = giveUpIn(PATIENCE_MS.silence);
  try {
    return await request(controller.signal, () => {
      clearTimeout(silence);
      silence = giveUpIn(PATIENCE_MS.silence);
    });
  } finally {
    clearTimeout(whole);
    clearTimeout(silence);
  }
}

async function post(
  path: string,
  body: object,
  signal: AbortSignal,
  accept = 'application/json',
): Promise<Response> {
  const response = await fetch(path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept },
    body: JSON.stringify(body),
    signal,
  });
  if (!response.ok) throw new Error(`${path} was refused.`, { cause: response.status });
  return response;
}

type ChatEvent = { [Name in keyof ChatEvents]: { name: Name; data: ChatEvents[Name] } }[keyof ChatEvents];

/** `EventSource` cannot send a body. */
async function* eventsOf({ body }: Response, heard: () => void): AsyncGenerator<ChatEvent> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader?.read(); chunk?.done === false; chunk = await reader?.read()) {
    heard();
    const blocks = (rest + chunk.value).split('\n\n');
    rest = blocks.pop() ?? '';
    for (const block of blocks) {
      const [, name, data] = /^event: (\w+)\ndata: (.*)$/s.exec(block) ?? [];
      if (data) yield { name, data: JSON.parse(data) } as ChatEvent;
    }
  }
}

/** `onContent` gets the whole reply so far. */
export function ask(request: ChatRequest, onContent: (html: string) => void): Promise<ChatReply> {
  return patiently(async (signal, heard) => {
    const response = await post('/api/chat', request, signal, 'text/event-stream');
    let content = '';
    for await (const { name, data } of eventsOf(response, heard)) {
      if (name === 'done') return data;
      if (name === 'error') break;
      content = name === 'delta' ? content + data.content : data.content;
      onContent(content);
    }
    throw new Error('The reply broke off.');
  });
}

export async function vote(body: ChatVote): Promise<void> {
  await patiently((signal) => post('/api/chat/vote', body, signal));
}

export async function leaveMessage(body: LeftMessage): Promise<void> {
  await patiently((signal) => post('/api/chat/message', body, signal));
}

export async function questionOf(publicId: string, faqId: number, language: string): Promise<string> {
  const reply = await fetch(`/api/chat/question?publicId=${publicId}&faqId=${faqId}&language=${language}`);
  const { message } = await reply.json();
  if (!reply.ok) throw new Error(`Askwell: ${message}`);
  return message;
}
