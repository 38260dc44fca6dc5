import { LRUCache } from 'lru-cache';
import type { PNG } from 'pngjs';
import type { Deps } from '../../platform/wiring/deps.ts';
import { getImage } from '../sites/images.service.ts';

/** Reading a larger one would hold up other visitors. */
const MOST_PIXELS = 9_000_000;
/** Of a logo's outline, the share that must be nearly white. Its words may be white beside a coloured mark. */
const LIGHT_SHARE = 0.2;

/** An upload never changes. */
const known = new LRUCache<string, boolean>({ max: 10_000 });

/** Looks where the drawing meets its transparent ground, since white inside a coloured shape shows on any ground. */
function hasLightOutline({ data }: PNG): boolean {
  let [edges, light, dark] = [0, 0, 0];
  const isInk = (at: number): boolean => (data[at + 3] ?? 0) > 127;
  for (let at = 4; at < data.length; at += 4) {
    if (!isInk(at) || isInk(at - 4)) continue;
    const [red = 0, green = 0, blue = 0] = data.subarray(at, at + 3);
    const brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
    edges++;
    if (brightness > 200) light++;
    if (brightness < 80) dark++;
  }
  return light > dark && light > edges * LIGHT_SHARE;
}

async function measure(bytes: Buffer): Promise<boolean> {
  // The header gives the size, and says whether it is interlaced, in which case the reader sets memory no bound.
  if (bytes.length < 29 || bytes.readUInt32BE(16) * bytes.readUInt32BE(20) > MOST_PIXELS || bytes[28])
    return false;
  const { PNG } = await import('pngjs');
  return new Promise((resolve) => {
    new PNG()
      .on('error', () => resolve(false))
      .parse(bytes, (error, png) => resolve(!error && hasLightOutline(png)));
  });
}

/** Whether the logo would vanish on white. One that cannot be read is taken to be like most, which would not. */
export async function isLightLogo(deps: Deps, path: string | null): Promise<boolean> {
  if (!path?.endsWith('.png')) return false;
  const remembered = known.get(path);
  if (remembered !== undefined) return remembered;
  const image = await getImage(deps, path).catch(() => undefined);
  if (!image) return false;
  const light = await measure(Buffer.from(image.bytes));
  known.set(path, light);
  return light;
}
