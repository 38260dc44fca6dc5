import { unzipSync, zipSync } from 'fflate';
import { type Owner, ok } from './client.ts';

export type Files = Record<string, string | Uint8Array>;

export function zipOf(files: Files) {
  const entries = Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

/** The job, once it has ended. */
export async function importArchive(owner: Owner, files: Files) {
  return owner.finish((await ok(owner.upload('/api/import/archive', 'help.zip', zipOf(files)))).jobId);
}

export async function exportArchive(owner: Owner) {
  const response = await fetch(`${owner.url}/api/export?format=archive`, {
    headers: { cookie: owner.cookie() },
  });
  const files = Object.entries(unzipSync(new Uint8Array(await response.arrayBuffer())));
  return Object.fromEntries(files.map(([path, content]) => [path, Buffer.from(content)]));
}
