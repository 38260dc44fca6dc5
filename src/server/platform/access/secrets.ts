import { createHash, randomBytes } from 'node:crypto';

/** 96 random bits: enough that an id cannot be guessed. */
export function randomId(): string {
  return randomBytes(12).toString('hex');
}

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('base64url');
}

/** One of OWASP's equivalent scrypt settings, chosen for its small memory (16 MB a hash). */
export const PASSWORD_COST = { N: 2 ** 14, r: 8, p: 5 };
