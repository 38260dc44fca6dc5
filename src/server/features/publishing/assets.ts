import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Manifest } from 'vite';
import type { Assets } from '../../../viewer/page/Document.tsx';
import { PUBLIC_DIR } from '../../platform/process/package.ts';

/** Read for each rendering, which is rare, so that a rebuilt script needs no restart. */
export async function readAssets(): Promise<Assets> {
  const manifest: Manifest = JSON.parse(await readFile(join(PUBLIC_DIR, 'viewer.json'), 'utf8'));
  const entry = manifest['script/main.ts'];
  return { script: `/${entry?.file}`, stylesheet: `/${entry?.css?.[0]}` };
}
