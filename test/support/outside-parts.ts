import { existsSync, readdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

/** Says how to enable a suite whose outside part is missing, or fails where skipping is forbidden. */
export function skipping(suite: string, howToEnable: string) {
  if (process.env.TEST_FORBID_SKIP) throw new Error(`${suite} may not be skipped. ${howToEnable}`);
  // Test runners read their configuration in every worker too.
  if (!process.env.TEST_WORKER_INDEX) console.warn(`Skipping ${suite}. ${howToEnable}`);
}

export function findProgram(names: string[], moreFolders: string[]) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...moreFolders];
  return folders
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}

export function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'Google Chrome'];
  return process.env.TEST_CHROMIUM || findProgram(names, ['/Applications/Google Chrome.app/Contents/MacOS']);
}

export function findCaddy() {
  return findProgram(['caddy'], []);
}

export function findNginx() {
  return findProgram(['nginx'], ['/usr/sbin']);
}

/** The folder with PostgreSQL's server programs, which Debian keeps off the path. */
export function findPostgres() {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).reverse() : [];
  const initdb = findProgram(
    ['initdb'],
    versions.map((version) => join(debian, version, 'bin')),
  );
  return initdb && dirname(initdb);
}

/** The folder with Translate Toolkit's converters. */
export function findTranslateToolkit() {
  const converter = findProgram(['xliff2po'], []);
  return converter && dirname(converter);
}
