import { setTimeout } from 'node:timers/promises';
import { LIMITS } from '../../../contract/limits.ts';
import { seal, unseal } from '../access/sealed.ts';
import { randomId } from '../access/secrets.ts';
import { AppError } from '../errors/errors.ts';
import { DAY, MINUTE, SECOND } from '../time/durations.ts';
import type { Deps } from '../wiring/deps.ts';
import {
  type Attempt,
  deleteKeys,
  selectKey,
  sumReplyBytes,
  takeKey,
  updateKey,
} from './request-keys.queries.ts';

// Requests hold passwords and models' keys, and replies hold invitation links. What is stored of them is made with
// the caller's `Idempotency-Key`, which the database never sees.

const HOLD_MS = 10 * SECOND;
/** After this an attempt is no longer taken to be alive. */
const LONGEST_ATTEMPT_MS = 15 * MINUTE;
const LONGEST_WAIT_MS = MINUTE;
const POLL_MS = 100;
/** A reply up to this size is kept however many the caller has. */
const SMALL_REPLY_BYTES = 4096;

export interface KeyedRequest {
  id: string;
  userId: string;
  siteId: string | null;
  fingerprint: string;
  /** Encrypts the reply. */
  secret: Buffer;
}

export interface KeptReply {
  status: number;
  body: Buffer;
}

export interface HeldKey extends Attempt {
  /** Without a reply, the key is free for another attempt unless this one has written. */
  release(reply?: KeptReply): Promise<void>;
}

function hold({ db, log }: Deps, { userId, secret }: KeyedRequest, attempt: Attempt): HeldKey {
  const giveUpAt = Date.now() + LONGEST_ATTEMPT_MS;
  let renewing: Promise<void> = Promise.resolve();
  const timer = setInterval(() => {
    if (Date.now() > giveUpAt) clearInterval(timer);
    renewing = renewing
      .then(() => updateKey(db, attempt, { held_until: Date.now() + HOLD_MS }))
      .catch((err: unknown) => log.warn({ err }, 'could not renew the hold on a request key'));
  }, HOLD_MS / 4).unref();

  async function hasRoom({ length }: Buffer): Promise<boolean> {
    return (
      length <= SMALL_REPLY_BYTES ||
      (await sumReplyBytes(db, userId)) + length <= LIMITS.keptReplyBytesPerPerson
    );
  }

  return {
    ...attempt,
    async release(reply) {
      clearInterval(timer);
      await renewing;
      const kept = reply &&
        (await hasRoom(reply.body)) && {
          status: reply.status,
          size: reply.body.length,
          reply: seal(secret, reply.body),
        };
      await updateKey(db, attempt, { held_until: 0, ...kept });
    },
  };
}

/** Gives the right to carry the request out, or else the reply of the one that did, waiting for it if need be. */
export async function claimKey(deps: Deps, request: KeyedRequest): Promise<HeldKey | KeptReply> {
  const { id, fingerprint } = request;
  const attempt = { id, attempt: randomId() };
  const owner = { user_id: request.userId, page_id: request.siteId };

  for (const end = Date.now() + LONGEST_WAIT_MS; Date.now() < end; await setTimeout(POLL_MS)) {
    const row = await selectKey(deps.db, id);
    const now = Date.now();
    const ended = !row || row.held_until < now;
    if (!row || row.created_at < now - DAY || (ended && !row.written && !row.reply)) {
      const fresh = { ...attempt, ...owner, fingerprint, created_at: now, held_until: now + HOLD_MS };
      if (await takeKey(deps.db, fresh, now - DAY)) return hold(deps, request, attempt);
    } else if (row.fingerprint !== fingerprint) {
      throw new AppError(
        'key_reused',
        'This Idempotency-Key was already used for a different request, so nothing was changed. Please send a new key.',
      );
    } else if (row.status && row.reply) {
      return { status: row.status, body: unseal(request.secret, row.reply) };
    } else if (ended) {
      throw new AppError(
        'already_done',
        'This was already saved the first time, so it was not saved again. Please reload to see it.',
      );
    }
  }
  throw new AppError('unavailable', 'This is still being worked on. Please try again in a moment.', 5);
}

export function forgetOldKeys({ db }: Deps): Promise<void> {
  return deleteKeys(db, Date.now() - DAY);
}
