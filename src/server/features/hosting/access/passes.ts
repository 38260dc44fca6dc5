import { fastifyCookie } from '@fastify/cookie';
import type { FastifyRequest } from 'fastify';
import { errors, jwtVerify } from 'jose';
import { LIMITS } from '../../../../contract/limits.ts';
import type { Config } from '../../../config.ts';
import { DAY, HOUR, SECOND } from '../../../platform/time/durations.ts';
import type { Site } from '../../sites/sites.service.ts';

// A pass is the cookie that opens a private site: the time at which it ends, signed.

const PREFIX = 'askwell_access_';

/** A link's is short, so that someone whom the owner's application no longer knows is soon outside. */
const LIFE_MS = { password: 30 * DAY, link: 12 * HOUR };

/** Two names, because a browser may hold and send both. */
function namesFor({ scope }: Site): { page: string; frame: string } {
  return { page: PREFIX + scope.siteId, frame: `${PREFIX}${scope.siteId}_frame` };
}

/** Made of both secrets, so that a change of either ends every pass. */
function keyOf({ secrets: { link, passwordHash } }: Site): string {
  if (!link) throw new Error('A private site has no secret.');
  return `pass ${link} ${passwordHash}`;
}

/** Gives the value of the Set-Cookie header. */
export function issuePass(
  { publicUrl }: Config,
  { headers, protocol }: FastifyRequest,
  site: Site,
  shown: keyof typeof LIFE_MS,
): string {
  const names = namesFor(site);
  const pass = fastifyCookie.sign(String(Date.now() + LIFE_MS[shown]), keyOf(site));
  const common = { path: '/', httpOnly: true, maxAge: LIFE_MS[shown] / SECOND };
  // A frame on another website gets only cookies that are kept apart for that website. Those need a secure address,
  // and browsers send this header to no other.
  if (headers['sec-fetch-dest'] === 'iframe')
    return fastifyCookie.serialize(names.frame, pass, {
      ...common,
      sameSite: 'none',
      secure: true,
      partitioned: true,
    });
  const secure = protocol === 'https' || publicUrl.startsWith('https:');
  return fastifyCookie.serialize(names.page, pass, { ...common, sameSite: 'lax', secure });
}

export function hasPass({ headers }: FastifyRequest, site: Site): boolean {
  const cookies = fastifyCookie.parse(headers.cookie ?? '');
  return Object.values(namesFor(site)).some((name) => {
    const { valid, value } = fastifyCookie.unsign(cookies[name] ?? '', keyOf(site));
    return valid && Number(value) > Date.now();
  });
}

/** The Cookie header without any other cookie. */
export function onlyPasses(cookieHeader: string | undefined): string | undefined {
  return cookieHeader
    ?.split(/;\s*/)
    .filter((cookie) => cookie.startsWith(PREFIX))
    .join('; ');
}

/** A token that ends far ahead is refused: mostly its time was given in milliseconds, and it would never end. */
export async function isSignedLink(token: string, { secrets }: Site): Promise<boolean> {
  if (!secrets.link) return false;
  try {
    const { payload } = await jwtVerify(token, new TextEncoder().encode(secrets.link), {
      algorithms: ['HS256'],
      requiredClaims: ['exp'],
    });
    return Number(payload.exp) * SECOND <= Date.now() + LIMITS.signedLinkDays * DAY + HOUR;
  } catch (error) {
    if (error instanceof errors.JOSEError) return false;
    throw error;
  }
}
