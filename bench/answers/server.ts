import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { request } from 'undici';
import type { ChatReply } from '../../src/contract/chat.ts';
import { escapeHtml } from '../../src/contract/escape-html.ts';
import { LIMITS } from '../../src/contract/limits.ts';
import type { SearchReply, SearchStatus } from '../../src/contract/search.ts';
import { readEnvironment } from '../../src/server/config.ts';
import { type Owner, ok, signUp } from '../../test/support/client.ts';
import { serve } from '../../test/support/command.ts';
import type { SetFaq } from './sets.ts';

export interface Server {
  url: string;
  pid: number;
}

/** A page of its own on the server, used through the HTTP API alone. FAQs go by their ids in the set. */
export interface BenchPage {
  owner: Owner;
  add(faqs: SetFaq[]): Promise<void>;
  /** Shows visitors all FAQs but these. */
  hide(ids: string[]): Promise<void>;
  reword(id: string, question: string): Promise<void>;
  status(): Promise<SearchStatus>;
  untilIndexed(): Promise<void>;
  search(query: string): Promise<string[]>;
  chat(message: string): Promise<ChatReply & { ids: string[] }>;
}

const INHERITED = [
  'EMBEDDING_MODEL',
  'ANSWER_MODELS',
  'RERANKER_MODEL',
  'READER_MODEL',
  'ENGLISH_EMBEDDING_MODEL',
  'MODEL_CACHE_DIR',
  'XDG_CACHE_HOME',
  'HF_ENDPOINT',
  'NODE_OPTIONS',
];

/** Runs the built command on an empty database, with no language model and the other models of this shell. */
export async function withServer(
  work: (server: Server) => Promise<void>,
  settings: Record<string, string> = {},
): Promise<void> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'askwell-bench-'));
  const server = await serve({
    ...Object.fromEntries(INHERITED.map((name) => [name, readEnvironment()[name]])),
    ...settings,
    DATA_DIR,
  });
  try {
    await work(server);
  } finally {
    await server.stop();
    rmSync(DATA_DIR, { recursive: true });
  }
}

export function toNewFaq({ question, answer, alternates }: SetFaq): {
  question: string;
  answer: string;
  alternates: string[];
} {
  const fit = (text: string): string => text.slice(0, LIMITS.questionChars);
  return {
    question: fit(question),
    answer: (answer || question)
      .split('\n')
      .map((line) => `<p>${escapeHtml(line)}</p>`)
      .join(''),
    alternates: alternates.slice(0, LIMITS.alternatesPerFaq).map(fit),
  };
}

export async function openPage({ url }: Server): Promise<BenchPage> {
  const owner = await signUp(url);
  const { publicId } = owner;
  const setIds = new Map<number, string>();
  const toSetIds = (ids: (number | undefined)[]): string[] => ids.flatMap((id) => setIds.get(id ?? 0) ?? []);
  const edit = (id: string, change: object): Promise<unknown> =>
    ok(owner.put(`/api/faqs/${[...setIds].find(([, setId]) => setId === id)?.[0]}`, change));
  let hidden: string[] = [];

  async function status(): Promise<SearchStatus> {
    const reply: SearchStatus = await ok(owner.get('/api/ai/status'));
    const error = reply.searchError ?? reply.answeringError;
    if (error) throw new Error(error);
    return reply;
  }

  return {
    owner,
    status,
    async add(faqs) {
      const ids = await owner.addFaqs(faqs.map(toNewFaq));
      for (const [index, id] of ids.entries()) setIds.set(id, faqs[index]?.id as string);
    },
    async hide(ids) {
      for (const id of hidden) await edit(id, { status: 'published' });
      for (const id of ids) await edit(id, { status: 'draft' });
      hidden = ids;
    },
    reword: async (id, question) => void (await edit(id, { question })),
    async untilIndexed() {
      for (
        let now = await status();
        [now.search, now.answering].includes('loading') || now.pending > 0;
        now = await status()
      ) {
        await setTimeout(200);
      }
    },
    async search(q) {
      const { body } = await request(`${url}/api/search`, { query: { publicId, q } });
      return toSetIds(((await body.json()) as SearchReply).results.map(({ id }) => id));
    },
    async chat(text) {
      const message = text.slice(0, LIMITS.chatChars);
      const reply: ChatReply = await ok(
        owner.post('/api/chat', { publicId, visitorId: 'benchmark', message }),
      );
      return { ...reply, ids: toSetIds(reply.sources.map(({ faqId }) => faqId)) };
    },
  };
}
