import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { errorCode } from '../../../platform/errors/errors.ts';
import type { ZippedFile } from '../../../platform/files/zip.ts';
import { PUBLIC_DIR } from '../../../platform/process/package.ts';

/** How a script names the scripts that it loads, and a stylesheet its fonts. */
const NEIGHBOUR = /["'`(]\.\/((?:[\w-]+\/)*[\w.-]+\.(?:js|css|woff2))["'`)]/g;

/** Undefined where there is none: an answer's text may merely look like such a name. */
function readBuilt(name: string): Promise<Buffer | undefined> {
  return readFile(join(PUBLIC_DIR, name)).catch((error: unknown) =>
    ['ENOENT', 'ENAMETOOLONG'].includes(errorCode(error)) ? undefined : Promise.reject(error),
  );
}

/** These scripts, styles and banners of Askwell's, with all that they load in turn, and each font's licence. */
export async function* builtFiles(names: Iterable<string>): AsyncGenerator<ZippedFile> {
  const wanted = new Set(names);
  for (const name of wanted) {
    const bytes = await readBuilt(name);
    if (!bytes) continue;
    const content = name.endsWith('.woff2') ? bytes : bytes.toString();
    yield { name, content };
    if (typeof content !== 'string') continue;
    for (const [, neighbour = ''] of content.matchAll(NEIGHBOUR))
      wanted.add(posix.join(posix.dirname(name), neighbour));
    if (/^fonts\/.*\.css$/.test(name)) wanted.add(name.replace(/css$/, 'LICENSE.txt'));
  }
}
