import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { storable } from '../../../contract/fields.ts';
import { formatBytes, formatCount, LIMITS } from '../../../contract/limits.ts';
import { AppError } from '../errors/errors.ts';

/** The files of a ZIP, none of them unpacked yet. Folders and symbolic links are not among them. */
export interface OpenZip {
  sizes: ReadonlyMap<string, number>;
  /** Fails at its end if the file is not what was packed. */
  stream(path: string): AsyncIterable<Buffer>;
  read(path: string): Promise<Buffer>;
}

const UTF8_FLAG = 0x800;
const [FILE_TYPE, SYMBOLIC_LINK] = [0o170000, 0o120000];
const LONGEST_LINK = 4096;

function damaged(error?: unknown): AppError {
  return error instanceof AppError
    ? error
    : new AppError('unreadable', 'This file is damaged or is not a ZIP archive. Please pack it again.');
}

function refuseOutside(name: string, leadsTo = name): void {
  if (/^(?:\/|[a-z]:|\.\.(?:\/|$))/i.test(posix.normalize(leadsTo)))
    throw new AppError(
      'unreadable',
      `"${name.slice(0, 200)}" leads outside the archive, so nothing was read.`,
    );
}

export function refusePastArchiveLimits(files: number, bytes: number): void {
  if (files > LIMITS.archiveFiles)
    throw new AppError(
      'past_limit',
      `An archive can hold at most ${formatCount(LIMITS.archiveFiles)} files.`,
    );
  if (bytes > LIMITS.archiveUnpackedBytes)
    throw new AppError(
      'past_limit',
      `An archive can unpack to at most ${formatBytes(LIMITS.archiveUnpackedBytes)}.`,
    );
}

/** macOS and most Linux programs write names in UTF-8 without saying so, and macOS takes their accents apart. */
function nameOf({ generalPurposeBitFlag: flags, fileNameRaw: raw, extraFields }: Entry): string {
  const name = yauzl.getFileNameLowLevel(isUtf8(raw) ? UTF8_FLAG : flags, raw, extraFields, false);
  return storable(name).normalize('NFC');
}

async function* unpack(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  let checksum = 0;
  try {
    // The library stops a file that grows past the size that it claims.
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch {
    throw damaged();
  }
  if (checksum !== entry.crc32) throw damaged();
}

async function listFiles(zip: ZipFile): Promise<Map<string, Entry>> {
  const files = new Map<string, Entry>();
  let [count, bytes] = [0, 0];
  // Folders are entries too.
  refusePastArchiveLimits(zip.entryCount / 3, 0);
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    refuseOutside(name);
    if (name.endsWith('/')) continue;
    if (entry.isEncrypted())
      throw new AppError('unreadable', 'This archive is encrypted. Please pack it again without a password.');
    if (!entry.canDecodeFileData())
      throw new AppError(
        'unreadable',
        'This archive is compressed in an unusual way. Please pack it again as an ordinary ZIP.',
      );
    bytes += entry.uncompressedSize;
    refusePastArchiveLimits(++count, bytes);
    if (((entry.externalFileAttributes >>> 16) & FILE_TYPE) !== SYMBOLIC_LINK) {
      files.set(posix.normalize(name), entry);
      continue;
    }
    if (entry.uncompressedSize > LONGEST_LINK) throw damaged();
    const target = (await buffer(unpack(zip, entry))).toString();
    refuseOutside(name, posix.isAbsolute(target) ? target : posix.join(posix.dirname(name), target));
  }
  return files;
}

/** Refuses a ZIP that is damaged, encrypted, too large or leads outside itself. */
export async function withZip<T>(file: string, work: (zip: OpenZip) => Promise<T>): Promise<T> {
  const refuse = (error: unknown): Promise<never> => Promise.reject(damaged(error));
  const zip = await yauzl.openPromise(file, { autoClose: false, decodeStrings: false }).catch(refuse);
  try {
    const files = await listFiles(zip).catch(refuse);
    function stream(path: string): AsyncIterable<Buffer> {
      const entry = files.get(path);
      if (!entry) throw new AppError('not_found', 'It is not in the archive.');
      return unpack(zip, entry);
    }
    return await work({
      sizes: new Map(Array.from(files, ([path, entry]) => [path, entry.uncompressedSize])),
      stream,
      async read(path) {
        const chunks: Buffer[] = [];
        for await (const chunk of stream(path)) chunks.push(chunk);
        return Buffer.concat(chunks);
      },
    });
  } finally {
    zip.close();
  }
}
