import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/** In the name of what is still being written, two levels into the cache. */
export const PARTIAL = '.partial-';
const CHECKSUM_BYTES = 32;

function checksumOf(bytes: Uint8Array): Buffer {
  return createHash('sha256').update(bytes).digest();
}

/** A quantised layer as it was kept at `path`. One that is missing or damaged is built, and kept for next time. */
export async function keptLayer(path: string, build: () => Buffer): Promise<Buffer> {
  const kept = await readFile(path).catch(() => Buffer.alloc(0));
  const layer = kept.subarray(CHECKSUM_BYTES);
  if (checksumOf(layer).equals(kept.subarray(0, CHECKSUM_BYTES))) return layer;

  const built = build();
  try {
    const partial = dirname(path) + PARTIAL + randomUUID();
    await mkdir(dirname(path), { recursive: true });
    await writeFile(partial, [checksumOf(built), built]);
    await rename(partial, path);
  } catch {
    // A read-only cache only makes the next start slower.
  }
  return built;
}
