import { type Client, createClient, type Owner, ok } from './client.ts';

export const SHOP_FAQS = [
  {
    id: 10000001,
    question: 'Do you ship to Canada?',
    answer:
      '<p>Yes. Shipping to Canada costs $12 and takes 5 days. See our <a href="https://shop.example/rates">rates</a>.</p>',
  },
  { id: 10000002, question: 'Do you ship to Mexico?', answer: '<p>No, we do not ship to Mexico.</p>' },
  {
    id: 10000003,
    question: 'What is your return policy?',
    answer: '<p>You can return unused items within 30 days.</p>',
  },
  {
    id: 10000004,
    question: 'Do you offer gift wrapping?',
    answer: '<p>We wrap any order in recycled paper.</p>',
  },
  { id: 10000005, question: 'How much does gift wrapping cost?', answer: '<p>Wrapping is $3 an item.</p>' },
  {
    id: 10000006,
    question: 'How do I reset my password?',
    answer: '<p>Choose Forgot Password when you sign in.</p>',
  },
];

export async function openShop(askwell: { owner(): Promise<Owner> }) {
  const owner = await askwell.owner();
  await owner.addFaqs(SHOP_FAQS);
  return owner;
}

/** One visitor's conversation with an owner's chatbot. */
export function visitChat(owner: Owner, visitorId = 'visitor-1', client: Client = createClient(owner.url)) {
  const { publicId } = owner;
  let conversationId: string | undefined;

  async function ask(message: string, more = {}, headers?: Record<string, string>) {
    const reply = await ok(
      client.post('/api/chat', { publicId, visitorId, conversationId, message, ...more }, headers),
    );
    conversationId = reply.conversationId;
    return reply;
  }

  /** Asks for a stream. `onText` sees all that has arrived, keep-alive comments included. */
  async function stream(message: string, onText?: (text: string) => void) {
    const response = await fetch(`${owner.url}/api/chat`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', accept: 'text/event-stream' },
      body: JSON.stringify({ publicId, visitorId, conversationId, message }),
    });
    let text = '';
    for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
      text += chunk;
      onText?.(text);
    }
    const events = [...text.matchAll(/^event: (\w+)\ndata: (.*)\n\n/gm)].map(([, name, data]) => ({
      name,
      ...JSON.parse(data ?? ''),
    }));
    return {
      headers: response.headers,
      text,
      events,
      names: events.map(({ name }) => name),
      done: events.at(-1),
    };
  }

  return {
    ask,
    stream,
    vote: ({ conversationId, replyId }: { conversationId: string; replyId: string }, helpful: boolean) =>
      client.post('/api/chat/vote', { publicId, conversationId, replyId, helpful }),
    leaveMessage: (more = {}) =>
      client.post('/api/chat/message', {
        publicId,
        conversationId,
        email: 'ana@example.com',
        message: 'Do you sell kites?',
        ...more,
      }),
  };
}
