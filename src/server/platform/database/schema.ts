import type { Generated, Kysely } from 'kysely';

// The columns are ones that both databases read back alike: times are milliseconds since 1970, booleans are
// 0 or 1, and JSON is text.
export type Bit = 0 | 1;

export function bit(value: boolean): Bit {
  return value ? 1 : 0;
}

/** A purged row keeps only its id, so that the id is never used again and indexes learn of the removal. */
export type Shelf = 'live' | 'binned' | 'purged';

export interface Tables {
  installation: { name: string; value: string };
  counters: { name: string; count: number; expires_at: number };
  users: { id: string; email: string; password_hash: string; created_at: number };
  sessions: { token_hash: string; user_id: string; expires_at: number };
  password_resets: { token_hash: string; user_id: string; expires_at: number };
  pages: {
    id: string;
    version: Generated<number>;
    text_bytes: Generated<number>;
    settings: string;
    created_at: number;
    updated_at: number;
  };
  memberships: { page_id: string; user_id: string; role: 'owner' | 'colleague' };
  images: { id: string; page_id: string; hash: string; type: string; size: number; bytes: Buffer };
  cards: {
    page_id: string;
    id: string;
    shelf: Shelf;
    /** The page's version when this row last changed. */
    version: number;
    position: number;
    size: number;
    use_in_chat: Bit;
    example: Bit;
    summarizing: Bit;
    updated_at: number;
    title: string;
    url: string | null;
    description: string;
    summary_error: string | null;
    /** The hash of `detail`, which tells whether work derived from it is current. */
    hash: string;
    detail: string;
  };
  faqs: {
    page_id: string;
    id: number;
    shelf: Shelf;
    /** The page's version when this row last changed. */
    version: number;
    position: number;
    size: number;
    revision: number;
    status: 'draft' | 'published';
    updated_at: number;
    question: string;
    tags: string;
    alternates: string;
    sources: string;
    flags: string;
    /** Null while there is no answer. */
    answer: string | null;
  };
  faq_revisions: {
    page_id: string;
    faq_id: number;
    revision: number;
    action: string;
    author: string | null;
    created_at: number;
    content: string;
  };
  drafted: {
    page_id: string;
    card_id: string;
    kind: 'passage' | 'question' | 'quote';
    key: string;
    text: string;
  };
  jobs: {
    id: string;
    page_id: string;
    user_id: string | null;
    name: string;
    payload: string;
    state: 'queued' | 'running' | 'done' | 'failed' | 'cancelled';
    done: Generated<number>;
    total: Generated<number>;
    result: string | null;
    error: string | null;
    attempts: Generated<number>;
    lease: string | null;
    /** When the job may next be taken: its start time while queued, the end of its lease while running. */
    due_at: number;
    created_at: number;
  };
}

export type Database = Kysely<Tables>;
