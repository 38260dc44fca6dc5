import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';

export const PASSWORD = 'correct horse battery';
export const BROWSER_AGENT = 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0';

/** Calls a running Askwell over HTTP and keeps its session cookie. */
export function createClient(url: string, cookie = '', everyCall: Record<string, string> = {}) {
  async function call(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const json = body !== undefined && !(body instanceof FormData);
    const response = await fetch(url + path, {
      method,
      redirect: 'manual',
      headers: {
        'user-agent': BROWSER_AGENT,
        ...(cookie && { cookie }),
        ...(json && { 'content-type': 'application/json' }),
        ...everyCall,
        ...headers,
      },
      body: json ? JSON.stringify(body) : (body as FormData | undefined),
    });
    cookie = response.headers.get('set-cookie')?.split(';')[0] ?? cookie;
    const text = await response.text();
    const isJson = text && response.headers.get('content-type')?.includes('application/json');
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: isJson ? JSON.parse(text) : undefined,
    };
  }

  return {
    url,
    call,
    cookie: () => cookie,
    get: (path: string, headers?: Record<string, string>) => call('GET', path, undefined, headers),
    post: (path: string, body?: unknown, headers?: Record<string, string>) =>
      call('POST', path, body, headers),
    put: (path: string, body?: unknown) => call('PUT', path, body),
    delete: (path: string, body?: unknown) => call('DELETE', path, body),
    upload(path: string, name: string, content: BlobPart) {
      const form = new FormData();
      form.set('file', new Blob([content]), name);
      return call('POST', path, form);
    },
  };
}
export type Client = ReturnType<typeof createClient>;

/** The body of a call that a test only needs to succeed. */
export async function ok(reply: ReturnType<Client['call']>) {
  const { status, body, text } = await reply;
  if (status >= 300) throw new Error(`Expected success, got ${status}: ${text}`);
  return body;
}

/** A new tenant: a signed-in owner with an empty page. */
export async function signUp(url: string, email = `${randomUUID()}@example.com`) {
  const client = createClient(url);
  const { publicId } = await ok(client.post('/api/signup', { email, password: PASSWORD }));

  async function finish(jobId: string) {
    for (;;) {
      const job = await ok(client.get(`/api/jobs/${jobId}`));
      if (job.state !== 'queued' && job.state !== 'running') return job;
      await setTimeout(25);
    }
  }

  return {
    ...client,
    email,
    publicId: publicId as string,
    finish,
    addCard: async (card = {}) => {
      const contentCardData = { title: 'Shipping', detail: '<p>We ship to Canada in 5 days.</p>', ...card };
      return (await ok(client.post('/api/content-cards', { contentCardData }))).contentCard;
    },
    addFaq: (faq = {}) =>
      ok(
        client.post('/api/faqs', {
          question: 'Do you ship to Canada?',
          answer: '<p>Yes, in 5 days.</p>',
          ...faq,
        }),
      ),
    addFaqs: async (faqs: object[]) =>
      (await ok(client.post('/api/faqs/createBulk', { faqs }))).ids as number[],
    faqs: () => ok(client.get('/api/faqs')),
    settings: (settings: object) => ok(client.put('/api/MetaData', settings)),
    generate: async (body = {}) => finish((await ok(client.post('/api/ai/generate-faqs', body))).jobId),
  };
}
export type Owner = Awaited<ReturnType<typeof signUp>>;
