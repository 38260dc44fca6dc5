import { createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fetch } from 'undici';
import { errorMessage } from '../../platform/errors/errors.ts';

export interface DownloadOptions {
  /** From 0 to 1. */
  onProgress?(share: number): void;
  signal?: AbortSignal;
}

function explained(what: string, error: unknown): Error {
  return new Error(`${what} (${errorMessage((error instanceof Error && error.cause) || error)})`);
}

/**
 * False if there is no such file. One that breaks off goes on from there, for as long as each try brings more of it.
 * The address is the operator's own, so it needs no guard.
 */
export async function download(
  url: string,
  path: string,
  { onProgress, signal }: DownloadOptions,
): Promise<boolean> {
  const { host } = new URL(url);
  let received = 0;
  for (;;) {
    const { ok, status, headers, body } = await fetch(url, {
      signal,
      headers: received > 0 ? { range: `bytes=${received}-` } : {},
    }).catch((error: unknown) => Promise.reject(explained(`${host} could not be reached`, error)));
    if (!ok || !body || (received > 0 && status !== 206)) {
      await body?.cancel();
      if (status === 404) return false;
      throw new Error(ok ? 'its download broke off' : `${host} answered with error ${status}`);
    }

    const before = received;
    const size = before + Number(headers.get('content-length'));
    await mkdir(dirname(path), { recursive: true });
    const file = createWriteStream(path, { flags: before > 0 ? 'r+' : 'w', start: before });
    async function* counted(): AsyncGenerator<Uint8Array> {
      for await (const chunk of body ?? []) {
        received += chunk.length;
        onProgress?.(size ? Math.min(1, received / size) : 0);
        yield chunk;
      }
    }
    try {
      await pipeline(counted(), file);
      return true;
    } catch (error) {
      received = before + file.bytesWritten;
      const canResume = received > before && (status === 206 || headers.get('accept-ranges') === 'bytes');
      if (!canResume || signal?.aborted) throw explained('its download broke off', error);
    }
  }
}
