import type { FastifyRequest } from 'fastify';
import { ACCOUNT_HEADER, SITE_HEADER } from '../../../contract/site-choice.ts';
import type { Caller } from '../../platform/access/caller.ts';
import { AppError } from '../../platform/errors/errors.ts';

// What a call says about who sends it and which site it means. `parts` are its path's fields, its query and its body.

export function anotherAccount(): AppError {
  return new AppError('forbidden', 'This belongs to another account.');
}

function claimed(name: 'email' | 'publicId', parts: unknown[]): string[] {
  const values = parts
    .map((part) => (part as Record<string, unknown> | null | undefined)?.[name])
    .filter(Boolean);
  if (!values.every((value) => typeof value === 'string')) throw anotherAccount();
  return values;
}

export function refuseForeignEmail(caller: Caller, parts: unknown[]): void {
  if (claimed('email', parts).some((email) => email.trim().toLowerCase() !== caller.email))
    throw anotherAccount();
}

/** A browser has one cookie for all its tabs, so a tab says whom it was opened for. */
export function namesAnotherCaller({ headers }: FastifyRequest, { email }: Caller): boolean {
  const named = headers[ACCOUNT_HEADER];
  return Boolean(named) && named !== encodeURIComponent(email);
}

export function siteInHeader({ headers }: FastifyRequest): string | undefined {
  return headers[SITE_HEADER]?.toString() || undefined;
}

export function namedSite(request: FastifyRequest, parts: unknown[]): string | undefined {
  const [site, another] = new Set([siteInHeader(request), ...claimed('publicId', parts)].filter(Boolean));
  if (another) {
    throw new AppError(
      'forbidden',
      'This call names two sites. Its Askwell-Site header and publicId must agree.',
    );
  }
  return site;
}
