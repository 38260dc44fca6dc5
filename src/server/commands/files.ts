import { createWriteStream, existsSync, readdirSync, statSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { OperatorError } from '../platform/errors/errors.ts';
import { withTemporaryFile } from '../platform/files/temporary.ts';
import { type OpenZip, refusePastArchiveLimits, withZip } from '../platform/files/unzip.ts';
import { type ZippedFile, zipFiles } from '../platform/files/zip.ts';

const NOT_CONTENT = ['.git', 'node_modules'];

function isZip(target: string): boolean {
  return /\.zip$/i.test(target);
}

/** Nothing is overwritten. That also keeps an answer of an earlier export from outliving its removal. */
export function refuseTakenTarget(target: string): void {
  if (
    existsSync(target) &&
    (isZip(target) || !statSync(target).isDirectory() || readdirSync(target).length > 0)
  )
    throw new OperatorError(
      `${target} exists already. Please name a new ZIP file, or a new or empty folder.`,
    );
}

async function writeFolder(folder: string, files: AsyncIterable<ZippedFile>): Promise<void> {
  for await (const { name, content } of files) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
}

async function writeZip(file: string, files: AsyncIterable<ZippedFile>): Promise<void> {
  try {
    await pipeline(zipFiles(files), createWriteStream(file));
  } catch (error) {
    await rm(file, { force: true });
    throw error;
  }
}

/** To a ZIP if the target is named like one, and otherwise to a folder. */
export function writeFiles(target: string, files: AsyncIterable<ZippedFile>): Promise<void> {
  return (isZip(target) ? writeZip : writeFolder)(target, files);
}

async function* unpacked(zip: OpenZip): AsyncGenerator<ZippedFile> {
  for (const name of zip.sizes.keys()) yield { name, content: await zip.read(name) };
}

/** Like `writeFiles`, for a ZIP that `fetchTo` writes. The target gets nothing until all of it has come. */
export function saveZip(target: string, fetchTo: (file: string) => Promise<void>): Promise<void> {
  return withTemporaryFile(async (file) => {
    await fetchTo(file);
    await (isZip(target)
      ? copyFile(file, target)
      : withZip(file, (zip) => writeFolder(target, unpacked(zip))));
  });
}

/** Symbolic links are not followed. */
async function* namesIn(folder: string, inside = ''): AsyncGenerator<string> {
  for (const entry of await readdir(join(folder, inside), { withFileTypes: true })) {
    if (entry.isFile()) yield inside + entry.name;
    else if (entry.isDirectory() && !NOT_CONTENT.includes(entry.name))
      yield* namesIn(folder, `${inside}${entry.name}/`);
  }
}

async function* filesIn(folder: string): AsyncGenerator<ZippedFile> {
  let [count, bytes] = [0, 0];
  for await (const name of namesIn(folder)) {
    bytes += (await stat(join(folder, name))).size;
    refusePastArchiveLimits(++count, bytes);
    yield { name, content: await readFile(join(folder, name)) };
  }
}

/** Gives `work` a ZIP of its own, made from a folder or copied from a file. */
export function withZipOf<T>(source: string, work: (file: string) => Promise<T>): Promise<T> {
  if (!existsSync(source)) throw new OperatorError(`There is no file or folder ${source}.`);
  return withTemporaryFile(async (file) => {
    await (statSync(source).isDirectory() ? writeZip(file, filesIn(source)) : copyFile(source, file));
    return work(file);
  });
}
