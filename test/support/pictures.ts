import { randomBytes } from 'node:crypto';
import { PNG as Png } from 'pngjs';

export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);

/** Starts like a JPEG, which is all that the server looks at. */
export function jpegOf(bytes: number) {
  return Buffer.concat([Buffer.from('ffd8ffe0', 'hex'), randomBytes(bytes - 4)]);
}

/** A square of one grey, from 0 for black to 255 for white, on a transparent ground. */
export function logoOf(grey: number) {
  const png = new Png({ width: 40, height: 40 });
  for (let row = 10; row < 30; row++)
    png.data.fill(Buffer.from([grey, grey, grey, 255]), row * 160 + 40, row * 160 + 120);
  return Png.sync.write(png);
}
