import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Config } from '../../config.ts';
import {
  CONFIG_FILE,
  checksumOf,
  checksumOfModel,
  NO_WEIGHTS,
  POOLING_FILE,
  readJson,
  TOKENIZER_CONFIG_FILE,
  TOKENIZER_FILE,
  weightFiles,
} from '../../engine/models/files.ts';
import { LAYER_FORMAT } from '../../engine/models/layer.ts';
import type { ModelPlace } from '../../engine/models/network.ts';
import { PINNED, type PinnedModel } from '../../engine/models/pinned.ts';
import { PARTIAL } from '../../engine/models/quantised.ts';
import { randomId } from '../../platform/access/secrets.ts';
import { type DownloadOptions, download } from './download.ts';

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;

async function findDamage(folder: string, { files }: PinnedModel): Promise<string | undefined> {
  for (const [file, checksum] of Object.entries(files)) {
    if ((await checksumOf(join(folder, file)).catch(() => '')) !== checksum) return file;
  }
  return undefined;
}

async function downloadPinned(
  hub: string,
  folder: string,
  model: PinnedModel,
  options: DownloadOptions,
): Promise<void> {
  const files = Object.keys(model.files);
  for (const file of files) {
    const url = `${hub}/resolve/${model.revision}/${file}`;
    const onProgress = (share: number): void => options.onProgress?.(file === files.at(-1) ? share : 0);
    if (!(await download(url, join(folder, file), { ...options, onProgress })))
      throw new Error(`${url} was not found`);
  }
  const damaged = await findDamage(folder, model);
  if (damaged) throw new Error(`its ${damaged} arrived damaged`);
}

async function downloadLatest(hub: string, folder: string, options: DownloadOptions): Promise<void> {
  const base = `${hub}/resolve/main`;
  const get = (file: string, onProgress?: DownloadOptions['onProgress']): Promise<boolean> =>
    download(`${base}/${file}`, join(folder, file), { signal: options.signal, onProgress });

  for (const file of [CONFIG_FILE, TOKENIZER_FILE]) {
    if (!(await get(file, () => options.onProgress?.(0)))) throw new Error(`${base}/${file} was not found`);
  }
  for (const file of [TOKENIZER_CONFIG_FILE, POOLING_FILE]) await get(file);
  const { model_type } = readJson(folder, CONFIG_FILE) as { model_type?: string };
  for (const file of weightFiles(model_type)) if (await get(file, options.onProgress)) return;
  throw new Error(NO_WEIGHTS);
}

async function findFolder(config: Config, name: string, options: DownloadOptions): Promise<string> {
  if (existsSync(name)) return resolve(name);
  if (!HUB_NAME.test(name))
    throw new Error('it is neither a folder nor a Hugging Face name such as owner/model');
  const folder = join(config.modelCacheDir, name);
  const pinned = Object.values(PINNED).find((model) => model.name === name);
  if (existsSync(folder)) {
    if (!pinned || !(await findDamage(folder, pinned))) return folder;
    await rm(folder, { recursive: true, force: true });
  }

  // The folder appears whole or not at all, also when several processes download at once.
  const partial = folder + PARTIAL + randomId();
  const hub = `${config.modelHubUrl}/${name}`;
  try {
    await (pinned ? downloadPinned(hub, partial, pinned, options) : downloadLatest(hub, partial, options));
    await rename(partial, folder).catch((error: unknown) => existsSync(folder) || Promise.reject(error));
    return folder;
  } finally {
    await rm(partial, { recursive: true, force: true });
  }
}

/** Where a model is: in the folder named, or in the cache, downloaded first if need be. */
export async function fetchModel(
  config: Config,
  name: string,
  options: DownloadOptions = {},
): Promise<ModelPlace> {
  const folder = await findFolder(config, name, options);
  const pinned = Object.values(PINNED).find((model) => model.name === name);
  const checksum = Object.values(pinned?.files ?? {}).at(-1) ?? (await checksumOfModel(folder));
  return {
    folder,
    quantised: join(config.modelCacheDir, 'quantised', `${checksum.slice(0, 16)}-${LAYER_FORMAT}`),
  };
}
