import type { Generated } from 'kysely';
import type { Farewell } from '../../../../contract/messages.ts';
import type { InvitedRole, Role } from '../../../../contract/roles.ts';
import type { TokenScope } from '../../../../contract/tokens.ts';
import type { Bit } from '../schema.ts';

export interface AccountTables {
  installation: { name: string; value: string };
  counters: { name: string; count: number; expires_at: number };
  users: { id: string; email: string; password_hash: string; created_at: number };
  sessions: { token_hash: string; user_id: string; expires_at: number };
  password_resets: { token_hash: string; user_id: string; expires_at: number };
  pages: {
    id: string;
    version: Generated<number>;
    text_bytes: Generated<number>;
    last_event: Generated<number>;
    settings: string;
    domain: string | null;
    /** A domain that the owner is still setting up. */
    wanted_domain: string | null;
    is_private: Generated<Bit>;
    access_password_hash: string | null;
    link_secret: string | null;
    created_at: number;
    updated_at: number;
  };
  memberships: { page_id: string; user_id: string; role: Role; created_at: number };
  api_tokens: {
    id: string;
    page_id: string;
    user_id: string;
    token_hash: string;
    name: string;
    scope: TokenScope;
    created_at: number;
    expires_at: number | null;
    last_used_at: number | null;
  };
  invitations: {
    page_id: string;
    email: string;
    id: string;
    token_hash: string;
    role: InvitedRole;
    expires_at: number;
  };
  /** Why a session or a membership has ended, under a hash of it, for a tab that is still open. */
  farewells: { hash: string; reason: Farewell; expires_at: number };
  jobs: {
    id: string;
    page_id: string;
    user_id: string | null;
    token_name: string | null;
    name: string;
    payload: string;
    state: 'queued' | 'running' | 'done' | 'failed' | 'cancelled';
    done: Generated<number>;
    total: Generated<number>;
    result: string | null;
    error: string | null;
    attempts: Generated<number>;
    lease: string | null;
    /** 1 once the owner has been told how it ended. */
    dismissed: Generated<number>;
    /** When the job may next be taken: its start time while queued, the end of its lease while running. */
    due_at: number;
    created_at: number;
  };
}
