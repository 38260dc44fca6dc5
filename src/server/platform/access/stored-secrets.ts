import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Config } from '../../config.ts';
import { AppError, errorMessage } from '../errors/errors.ts';
import { harden, seal, unseal } from './sealed.ts';
import { randomId, randomToken } from './secrets.ts';

// What Askwell must be able to read again, but a copy of its database must not give away.

export interface Unlocked {
  text: string;
  /** False if it opened under a secret that a better one has since replaced. */
  isCurrent: boolean;
}

const hardened = new LRUCache<string, Promise<Buffer>>({ max: 16 });

function keyFrom(secret: string, salt: string): Promise<Buffer> {
  const id = JSON.stringify([secret, salt]);
  const key = hardened.get(id) ?? harden(Buffer.from(secret), salt);
  hardened.set(id, key);
  return key;
}

function secretFile({ dataDir }: Config): string {
  return join(dataDir, 'secret.key');
}

function readSecretFile(config: Config): string | undefined {
  try {
    return readFileSync(secretFile(config), 'utf8').trim().split(/\s/)[0];
  } catch {
    return undefined;
  }
}

/** Best first. Replicas need share no disk, but do share the database's password, which no backup holds. */
function knownSecrets(config: Config): string[] {
  return [config.secret, config.databasePassword, readSecretFile(config)].flatMap((secret) => secret || []);
}

function createSecretFile(config: Config): string {
  try {
    mkdirSync(config.dataDir, { recursive: true, mode: 0o700 });
    // Only the first line counts, so two processes that do this at once agree.
    appendFileSync(secretFile(config), `${randomToken()}\n`, { mode: 0o600, flush: true });
    const secret = readSecretFile(config);
    if (!secret) throw new Error('it cannot be read');
    return secret;
  } catch (error) {
    throw new AppError(
      'unavailable',
      `Askwell cannot keep the secret that encrypts keys in ${secretFile(config)} (${errorMessage(error)}). Please set ASKWELL_SECRET on the server.`,
    );
  }
}

/** It opens only for the same `purpose`. */
export async function lockSecret(config: Config, text: string, purpose: string): Promise<string> {
  const secret = knownSecrets(config)[0] ?? createSecretFile(config);
  const salt = randomId();
  return `${salt}.${seal(await keyFrom(secret, salt + purpose), Buffer.from(text)).toString('base64url')}`;
}

/** Undefined if it was locked under a secret that this server does not have. */
export async function unlockSecret(
  config: Config,
  locked: string,
  purpose: string,
): Promise<Unlocked | undefined> {
  const [salt, sealed = ''] = locked.split('.');
  for (const [rank, secret] of knownSecrets(config).entries()) {
    const key = await keyFrom(secret, salt + purpose);
    try {
      return { text: unseal(key, Buffer.from(sealed, 'base64url')).toString(), isCurrent: rank === 0 };
    } catch {
      // The next may fit.
    }
  }
  return undefined;
}
