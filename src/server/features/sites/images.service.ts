import { imageMeta } from 'image-meta';
import { formatBytes, LIMITS } from '../../../contract/limits.ts';
import { pictureIdOf, picturePath } from '../../../contract/pictures.ts';
import { actorMay } from '../../platform/access/role.queries.ts';
import { grantScope, type SiteScope } from '../../platform/access/scope.ts';
import { randomId, sha256 } from '../../platform/access/secrets.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { DAY } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { upsertHold } from './image-holds.queries.ts';
import {
  insertImage,
  type StoredImage,
  selectImage,
  selectImageId,
  selectImageSiteId,
  sumImageBytes,
} from './images.queries.ts';
import { findSite, holdSite } from './sites.service.ts';

/** How each kind of file starts. */
const SIGNATURES = Object.entries({
  'image/png': /^\x89PNG\r\n/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/webp': /^RIFF.{4}WEBP/s,
  'image/gif': /^GIF8[79]a/,
});
/** How long an upload may wait for its form to be saved. */
const HOLD_MS = 7 * DAY;

/** A small file can unfold into more than a visitor's phone holds. One that gives no size unfolds into nothing. */
function pixelsOf(bytes: Buffer): number {
  try {
    const { width, height } = imageMeta(bytes);
    return width * height;
  } catch {
    return 0;
  }
}

export function refusePastImageLimit(bytes: number): void {
  if (bytes > LIMITS.imageBytes)
    throw new AppError('past_limit', `An image can have at most ${formatBytes(LIMITS.imageBytes)}.`);
}

function checkedType(bytes: Buffer): string {
  refusePastImageLimit(bytes.length);
  const [type] = SIGNATURES.find(([, start]) => start.test(bytes.toString('latin1', 0, 12))) ?? [];
  if (!type) throw new AppError('unreadable', 'An image must be a PNG, JPEG, WebP or GIF file.');
  if (pixelsOf(bytes) > LIMITS.imagePixels)
    throw new AppError('past_limit', `An image can have at most ${LIMITS.imagePixels / 1e6} million pixels.`);
  return type;
}

/** Gives the image's path. The same picture is stored once a site. */
export async function storeImage(deps: Deps, scope: SiteScope, bytes: Buffer): Promise<string> {
  const type = checkedType(bytes);
  const hash = sha256(bytes);
  return holdSite(deps, scope, async ({ db }) => {
    let id = await selectImageId(db, scope, 'hash', hash);
    if (!id) {
      if ((await sumImageBytes(db, scope)) + bytes.length > LIMITS.imageBytesPerSite) {
        throw new AppError(
          'past_limit',
          `A page can hold at most ${formatBytes(LIMITS.imageBytesPerSite)} of images.`,
        );
      }
      id = randomId();
      await insertImage(db, scope, { id, hash, type, size: bytes.length, bytes });
    }
    await upsertHold(db, scope, id, Date.now() + HOLD_MS);
    return picturePath(id, type);
  });
}

/** A private site's picture is only for its members. */
export async function findUsableImage(
  deps: Deps,
  scope: SiteScope,
  path: string,
): Promise<StoredImage | undefined> {
  const site = await findSite(deps, (await siteOfImage(deps, path)) ?? '');
  if (!site) return undefined;
  const isOpen =
    site.scope.siteId === scope.siteId ||
    site.settings.access === 'public' ||
    (scope.userId !== null && (await actorMay(deps.db, grantScope(site.scope.siteId, scope.userId), 'read')));
  return isOpen ? getImage(deps, path) : undefined;
}

/** The site's own path for a picture of this installation. Another site's is copied, so that it outlasts that site. */
export async function adoptImage(deps: Deps, scope: SiteScope, path: string): Promise<string> {
  if (await ownsImage(deps, scope, path)) return path;
  const image = await findUsableImage(deps, scope, path);
  if (!image) throw new AppError('not_found', 'This image was deleted, or belongs to a private site.');
  return storeImage(deps, scope, image.bytes);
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
  const id = pictureIdOf(path);
  return id !== undefined && (await selectImageId(db, scope, 'id', id)) !== undefined;
}

export async function siteOfImage({ db }: Deps, path: string): Promise<string | undefined> {
  const id = pictureIdOf(path);
  return id && selectImageSiteId(db, id);
}

export async function getImage({ db }: Deps, path: string): Promise<StoredImage> {
  const id = pictureIdOf(path);
  const image = id && (await selectImage(db, id));
  if (!image) throw new AppError('not_found', 'There is no such image.');
  return image;
}
