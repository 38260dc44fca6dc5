import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface TemporaryFile {
  /** Nothing lies there yet, and only this system user can get at it. */
  path: string;
  remove(): Promise<void>;
}

export async function createTemporaryFile(): Promise<TemporaryFile> {
  const folder = await mkdtemp(join(tmpdir(), 'askwell-'));
  return { path: join(folder, 'file'), remove: () => rm(folder, { recursive: true, force: true }) };
}

export async function withTemporaryFile<T>(work: (path: string) => Promise<T>): Promise<T> {
  const { path, remove } = await createTemporaryFile();
  return work(path).finally(remove);
}
