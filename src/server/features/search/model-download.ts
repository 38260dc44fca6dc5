import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fetch } from 'undici';
import type { Config } from '../../config.ts';
import {
  CONFIG_FILE,
  NO_WEIGHTS,
  POOLING_FILE,
  TOKENIZER_CONFIG_FILE,
  TOKENIZER_FILE,
  weightFiles,
} from '../../engine/models/files.ts';
import { errorMessage } from '../../platform/errors.ts';
import { randomId } from '../../platform/tokens.ts';

export interface DownloadOptions {
  /** From 0 to 1. */
  onProgress?(share: number): void;
  signal?: AbortSignal;
}

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;

/** False if there is no such file. The address is the operator's own, so it needs no guard. */
async function download(
  url: string,
  path: string,
  { onProgress, signal }: DownloadOptions,
): Promise<boolean> {
  const { host } = new URL(url);
  const explain = (what: string) => (error: Error) =>
    Promise.reject(new Error(`${what} (${errorMessage(error.cause ?? error)})`));
  const { ok, status, headers, body } = await fetch(url, { signal }).catch(
    explain(`${host} could not be reached`),
  );
  if (!ok || !body) {
    await body?.cancel();
    if (status === 404) return false;
    throw new Error(`${host} answered with error ${status}`);
  }
  const size = Number(headers.get('content-length'));
  let received = 0;
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of body ?? []) {
      received += chunk.length;
      onProgress?.(size ? Math.min(1, received / size) : 0);
      yield chunk;
    }
  }
  await mkdir(dirname(path), { recursive: true });
  await pipeline(counted(), createWriteStream(path)).catch(explain('its download broke off'));
  return true;
}

async function downloadModel(base: string, folder: string, options: DownloadOptions): Promise<void> {
  const get = (file: string, onProgress?: DownloadOptions['onProgress']): Promise<boolean> =>
    download(`${base}/${file}`, join(folder, file), { signal: options.signal, onProgress });

  for (const file of [CONFIG_FILE, TOKENIZER_FILE]) {
    if (!(await get(file, () => options.onProgress?.(0)))) throw new Error(`${base}/${file} was not found`);
  }
  for (const file of [TOKENIZER_CONFIG_FILE, POOLING_FILE]) await get(file);
  const { model_type } = JSON.parse(await readFile(join(folder, CONFIG_FILE), 'utf8'));
  for (const file of weightFiles(model_type)) if (await get(file, options.onProgress)) return;
  throw new Error(NO_WEIGHTS);
}

/** The folder that holds a model: the one named, or its place in the cache, downloaded first if need be. */
export async function fetchModel(
  config: Config,
  name: string,
  options: DownloadOptions = {},
): Promise<string> {
  if (existsSync(name)) return resolve(name);
  if (!HUB_NAME.test(name))
    throw new Error('it is neither a folder nor a Hugging Face name such as owner/model');
  const folder = join(config.modelCacheDir, name);
  if (existsSync(folder)) return folder;

  // The folder appears whole or not at all, also when several processes download at once.
  const partial = `${folder}.partial-${randomId()}`;
  try {
    await downloadModel(`${config.modelHubUrl.replace(/\/$/, '')}/${name}/resolve/main`, partial, options);
    await rename(partial, folder).catch((error: unknown) => existsSync(folder) || Promise.reject(error));
    return folder;
  } finally {
    await rm(partial, { recursive: true, force: true });
  }
}
