import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Says how to enable a suite whose outside part is missing, or fails where skipping is forbidden. */
export function skipping(suite: string, howToEnable: string) {
  if (process.env.TEST_FORBID_SKIP) throw new Error(`${suite} may not be skipped. ${howToEnable}`);
  // Test runners read their configuration in every worker too.
  if (!process.env.TEST_WORKER_INDEX) console.warn(`Skipping ${suite}. ${howToEnable}`);
}

export function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  const onMac = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  return [process.env.TEST_CHROMIUM, ...onPath, onMac].find((path) => path && existsSync(path));
}
