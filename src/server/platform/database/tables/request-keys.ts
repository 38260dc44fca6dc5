import type { Generated } from 'kysely';
import type { Bit } from '../schema.ts';

export interface RequestKeyTables {
  request_keys: {
    /** A hash of the caller, the site and the `Idempotency-Key`, which itself is not stored. */
    id: string;
    user_id: string;
    /** Null for a call that is about no one site. */
    page_id: string | null;
    created_at: number;
    /** A hash of the address and the body. */
    fingerprint: string;
    /** The one request that may write under this key. */
    attempt: string;
    /** Renewed while the attempt runs. */
    held_until: number;
    /** Set in the transaction of the attempt's write. */
    written: Generated<Bit>;
    status: number | null;
    size: Generated<number>;
    /** Encrypted. Null until the attempt has succeeded, and where the reply was too large to keep. */
    reply: Buffer | null;
  };
}
