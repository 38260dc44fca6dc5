import { createWriteStream } from 'node:fs';
import { rename } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { formatBytes, LIMITS } from '../../../../contract/limits.ts';
import type { Archive } from '../../../engine/reading/articles/article.ts';
import { readArchive } from '../../../engine/reading/articles/read-archive.ts';
import { AppError } from '../../../platform/errors/errors.ts';
import { type OpenZip, withZip } from '../../../platform/files/unzip.ts';
import type { Arrival } from '../arrival.ts';
import { readOwnArchive } from '../own-archive/read.ts';

export type Contents = Omit<Arrival, 'id' | 'name' | 'readPicture'>;

async function checkFiles({ sizes, stream }: OpenZip): Promise<void> {
  for (const path of sizes.keys()) for await (const _ of stream(path));
}

/** Unpacks every file once, to find damage. Notion packs its ZIP into another, which then takes the file's place. */
export async function checkZip(file: string): Promise<void> {
  const inner = `${file}.inner`;
  const isWrapped = await withZip(file, async (zip) => {
    const [[path = '', size = 0] = [], another] = zip.sizes;
    if (another || !/\.zip$/i.test(path) || size > LIMITS.archiveBytes) return checkFiles(zip);
    await pipeline(zip.stream(path), createWriteStream(inner));
    return true;
  });
  if (!isWrapped) return;
  await withZip(inner, checkFiles);
  await rename(inner, file);
}

/** `progress` is shared with the thread that waits: how many files have been read, and how many may be. */
export function readZip(file: string, progress: Int32Array): Promise<Contents> {
  return withZip(file, ({ sizes, read }) => {
    const paths = [...sizes.keys()];
    progress[1] = paths.filter((path) => /\.(?:mdx?|html?|json)$/i.test(path)).length;
    const archive: Archive = {
      paths,
      async read(path) {
        if ((sizes.get(path) ?? 0) > LIMITS.textBytesPerSite)
          throw new AppError(
            'past_limit',
            `A file in an archive can have at most ${formatBytes(LIMITS.textBytesPerSite)} of text, and "${path}" has more.`,
          );
        Atomics.add(progress, 0, 1);
        return read(path);
      },
    };
    return readOwnArchive(archive) ?? readArchive(archive);
  });
}
