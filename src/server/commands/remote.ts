import { createWriteStream, openAsBlob } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { job, jobStarted } from '../../contract/jobs.ts';
import type { ImportResult } from '../../contract/moving.ts';
import { SITE_HEADER } from '../../contract/site-choice.ts';
import { errorMessage, OperatorError } from '../platform/errors/errors.ts';

/** Well within a token's rate. */
const POLL_MS = 500;

const refusal = z.object({ code: z.string(), message: z.string() });

/** Another Askwell, reached through its API. */
export interface Remote {
  origin: string;
  headers: Record<string, string>;
}

/** With `site`, a token for any other site is refused. */
export function toRemote(address: string, token: string | undefined, site: string | undefined): Remote {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address))
    throw new OperatorError('--remote must be an address such as https://askwell.example.com.');
  if (!token || !/^[\w-]+$/.test(token))
    throw new OperatorError(
      "Please make a token under Programs in that Askwell's menu, and set ASKWELL_TOKEN to it.",
    );
  return {
    origin: new URL(address).origin,
    headers: { authorization: `Bearer ${token}`, ...(site && { [SITE_HEADER]: encodeURIComponent(site) }) },
  };
}

function lostConnection({ origin }: Remote, error: unknown): OperatorError {
  const cause = (error instanceof Error && error.cause) || error;
  return new OperatorError(`The connection to ${origin} failed (${errorMessage(cause)}).`);
}

/** `type` tells Askwell's reply from the page that a proxy or a mistaken address gives. */
async function call(remote: Remote, path: string, type: string, body?: FormData): Promise<Response> {
  const { origin, headers } = remote;
  // A redirect would lose the token or the upload.
  const response = await fetch(origin + path, {
    method: body ? 'POST' : 'GET',
    headers,
    body,
    redirect: 'manual',
  }).catch((error: unknown) => Promise.reject(lostConnection(remote, error)));
  if (response.ok && response.headers.get('content-type')?.startsWith(type)) return response;
  const said = refusal.safeParse(await response.json().catch(() => null)).data?.message;
  throw new OperatorError(
    said
      ? `${origin} says: ${said}`
      : `${origin} answered with status ${response.status}, and not as Askwell does. Please give the address of its dashboard.`,
  );
}

export async function uploadArchive(remote: Remote, file: string, name: string): Promise<ImportResult> {
  const json = async (path: string, body?: FormData): Promise<unknown> =>
    (await call(remote, path, 'application/json', body)).json();
  const form = new FormData();
  form.set('file', await openAsBlob(file), name);
  const { jobId } = jobStarted.parse(await json('/api/import/archive', form));
  console.log(`Uploaded. ${remote.origin} reads it now, even if you stop this command.`);
  for (;;) {
    const { state, result, error } = job.parse(await json(`/api/jobs/${jobId}`));
    if (state === 'done') return result as ImportResult;
    if (state === 'failed' || state === 'cancelled')
      throw new OperatorError(`The import did not finish. ${error ?? 'It was cancelled.'}`);
    await setTimeout(POLL_MS);
  }
}

export async function downloadArchive(remote: Remote, file: string): Promise<void> {
  const { body } = await call(remote, '/api/export?format=archive', 'application/zip');
  await pipeline(body ?? [], createWriteStream(file)).catch((error: unknown) =>
    Promise.reject(lostConnection(remote, error)),
  );
}
