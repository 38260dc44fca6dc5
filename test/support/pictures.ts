import { randomBytes } from 'node:crypto';
import { PNG as Png } from 'pngjs';

export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);

export const WEBP = Buffer.from('UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==', 'base64');
export const GIF = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');

/** A small file whose header promises a square of this side. */
export function pngClaiming(side: number) {
  const png = Buffer.from(PNG);
  png.writeUInt32BE(side, 16);
  png.writeUInt32BE(side, 20);
  return png;
}

/** Starts like a JPEG of one pixel, which is all that the server looks at. */
export function jpegOf(bytes: number) {
  const start = Buffer.from('ffd8ffc0000b080001000101011100', 'hex');
  return Buffer.concat([start, randomBytes(bytes - start.length)]);
}

/** A square of one grey, from 0 for black to 255 for white, on a transparent ground. */
export function logoOf(grey: number) {
  const png = new Png({ width: 40, height: 40 });
  for (let row = 10; row < 30; row++)
    png.data.fill(Buffer.from([grey, grey, grey, 255]), row * 160 + 40, row * 160 + 120);
  return Png.sync.write(png);
}
