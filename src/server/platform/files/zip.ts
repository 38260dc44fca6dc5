import { promisify } from 'node:util';
import { crc32, deflateRaw } from 'node:zlib';
import { Zip, type ZipInputFile, ZipPassThrough } from 'fflate';

export interface ZippedFile {
  name: string;
  /** Text is compressed. Bytes are taken to be so already, and parts are passed on as they come. */
  content: string | Uint8Array | AsyncIterable<string>;
}

const DEFLATE = 8;
/** More need ZIP64, which the library does not write. */
const MOST_FILES = 0xffff;

/** By zlib, because that works on another thread and leaves this one to visitors. */
async function addText(zip: Zip, filename: string, text: string): Promise<void> {
  const bytes = Buffer.from(text);
  const file: ZipInputFile = { filename, size: bytes.length, crc: crc32(bytes), compression: DEFLATE };
  const deflated = await promisify(deflateRaw)(bytes);
  zip.add(file);
  file.ondata?.(null, deflated, true);
}

/** A ZIP archive that is made while it is read. */
export async function* zipFiles(files: AsyncIterable<ZippedFile>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  let count = 0;
  for await (const { name, content } of files) {
    if (++count > MOST_FILES) throw new Error(`An archive can hold at most ${MOST_FILES} files.`);
    if (typeof content === 'string') await addText(zip, name, content);
    else {
      const file = new ZipPassThrough(name);
      zip.add(file);
      for await (const part of content instanceof Uint8Array ? [content] : content) {
        file.push(Buffer.from(part));
        yield* ready.splice(0);
      }
      file.push(new Uint8Array(), true);
    }
    yield* ready.splice(0);
  }
  zip.end();
  yield* ready;
}
