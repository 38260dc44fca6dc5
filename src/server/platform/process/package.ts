import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

// This file lies equally deep in `src/` and in `dist/`.
const ROOT = new URL('../../../../', import.meta.url);

export const VERSION: string = JSON.parse(readFileSync(new URL('package.json', ROOT), 'utf8')).version;

/** The built files that browsers load. */
export const PUBLIC_DIR = fileURLToPath(new URL('dist/public/', ROOT));
