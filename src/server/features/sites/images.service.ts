import { formatBytes, LIMITS } from '../../../contract/limits.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { randomId, sha256 } from '../../platform/access/secrets.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import {
  insertImage,
  type StoredImage,
  selectImage,
  selectImageId,
  selectImageSiteId,
  sumImageBytes,
} from './images.queries.ts';

const FORMATS = [
  { type: 'image/png', extension: 'png', signature: Buffer.from('89504e470d0a1a0a', 'hex') },
  { type: 'image/jpeg', extension: 'jpg', signature: Buffer.from('ffd8ff', 'hex') },
];

function idInPath(path: string): string | undefined {
  return /^\/uploads\/([0-9a-f]+)\.(?:png|jpg)$/.exec(path)?.[1];
}

/** Gives the image's path. The same picture is stored once a site. */
export async function storeImage({ db }: Deps, scope: SiteScope, bytes: Buffer): Promise<string> {
  if (bytes.length > LIMITS.imageBytes) {
    throw new AppError('past_limit', `An image can have at most ${formatBytes(LIMITS.imageBytes)}.`);
  }
  const format = FORMATS.find(({ signature }) => bytes.subarray(0, signature.length).equals(signature));
  if (!format) throw new AppError('unreadable', 'An image must be a PNG or JPEG file.');

  const hash = sha256(bytes);
  let id = await selectImageId(db, scope, 'hash', hash);
  if (!id) {
    if ((await sumImageBytes(db, scope)) + bytes.length > LIMITS.imageBytesPerSite) {
      throw new AppError(
        'past_limit',
        `A page can hold at most ${formatBytes(LIMITS.imageBytesPerSite)} of images.`,
      );
    }
    id = randomId();
    await insertImage(db, scope, { id, hash, type: format.type, size: bytes.length, bytes });
  }
  return `/uploads/${id}.${format.extension}`;
}

/** Stores the image behind a web or `data:` address. */
export async function copyImage(
  deps: Deps,
  scope: SiteScope,
  address: string,
  signal?: AbortSignal,
): Promise<string> {
  const bytes = /^data:/i.test(address)
    ? Buffer.from(address.slice(address.indexOf(',') + 1), 'base64')
    : (await deps.fetch(address, { signal })).bytes;
  return storeImage(deps, scope, bytes);
}

export async function ownsImage({ db }: Deps, scope: SiteScope, path: string): Promise<boolean> {
  const id = idInPath(path);
  return id !== undefined && (await selectImageId(db, scope, 'id', id)) !== undefined;
}

export async function siteOfImage({ db }: Deps, path: string): Promise<string | undefined> {
  const id = idInPath(path);
  return id && selectImageSiteId(db, id);
}

export async function getImage({ db }: Deps, path: string): Promise<StoredImage> {
  const id = idInPath(path);
  const image = id && (await selectImage(db, id));
  if (!image) throw new AppError('not_found', 'There is no such image.');
  return image;
}
