import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { networkOf, type RateLimit, spend } from '../../platform/access/rate-limits.ts';
import { PASSWORD_COST } from '../../platform/access/secrets.ts';
import { MINUTE } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';

const failedSignIns = { windowMs: 15 * MINUTE, what: 'sign-in attempts' };
// The tight limit is on the pair, so that a stranger's guesses do not lock the owner out.
const BY_PAIR: RateLimit = { ...failedSignIns, name: 'sign-in-pair', max: 10 };
const BY_ADDRESS: RateLimit = { ...failedSignIns, name: 'sign-in-address', max: 50 };
const BY_ACCOUNT: RateLimit = { ...failedSignIns, name: 'sign-in-account', max: 100 };

function derive(password: string, salt: Buffer, cost: typeof PASSWORD_COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, 32, cost, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

/** The hash names its own cost, so that the cost can rise without locking anyone out. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const { N, r, p } = PASSWORD_COST;
  const key = await derive(password, salt, PASSWORD_COST);
  return ['scrypt', N, r, p, salt.toString('base64url'), key.toString('base64url')].join('$');
}

/** Takes as long without a hash, so that the time does not tell whether an account exists. */
async function verifyPassword(password: string, hash: string | undefined): Promise<boolean> {
  if (!hash) return hashPassword(password).then(() => false);
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const derived = await derive(password, Buffer.from(salt, 'base64url'), {
    N: Number(N),
    r: Number(r),
    p: Number(p),
  });
  return timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}

/** `name` is the account or the private site that the guess is for. Only wrong guesses count towards the limits. */
export async function tryPassword(
  deps: Deps,
  { password, ip }: { password: string; ip: string },
  name: string,
  hash: string | undefined,
): Promise<boolean> {
  // Guesses count against the password that they were aimed at, so a new password ends a lockout.
  const target = `${name} ${hash}`;
  // Spent before the check, so that guesses sent at the same moment count too.
  const refunds = [
    await spend(deps, BY_PAIR, `${networkOf(ip)} ${target}`),
    await spend(deps, BY_ADDRESS, ip),
    await spend(deps, BY_ACCOUNT, target),
  ];
  if (!(await verifyPassword(password, hash))) return false;
  for (const refund of refunds) await refund();
  return true;
}
