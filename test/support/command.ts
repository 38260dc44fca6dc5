import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { freePort } from './loopback.ts';
import { TEST_SETTINGS } from './settings.ts';

export const CLI = fileURLToPath(new URL('../../dist/server/cli.js', import.meta.url));
type Settings = Record<string, string | undefined>;

/** Runs the built `askwell` command with only these settings. `wrapper` is a command line that runs it in turn. */
export function runCommand(args: string[], settings: Settings = {}, cwd = tmpdir(), wrapper: string[] = []) {
  const [program = '', ...words] = [...wrapper, process.execPath, CLI, ...args];
  const { PATH, HOME, NODE_EXTRA_CA_CERTS } = process.env;
  const child = spawn(program, words, {
    cwd,
    env: { PATH, HOME, NODE_EXTRA_CA_CERTS, ...settings },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
    });
  }
  return { child, output: () => output, ended: once(child, 'close').then(([code]) => ({ code, output })) };
}

/** Starts `askwell serve` as a process of its own and waits until it is ready. */
export async function serve(settings: Settings, wrapper?: string[]) {
  const port = settings.PORT ?? String(await freePort());
  const { child, output, ended } = runCommand(
    ['serve'],
    { ...TEST_SETTINGS, PORT: port, ...settings },
    tmpdir(),
    wrapper,
  );
  await new Promise((resolve, reject) => {
    child.stdout.on('data', () => output().includes('Askwell is ready') && resolve(null));
    ended.then(() => reject(new Error(`Askwell did not start: ${output()}`)));
  });
  return {
    url: `http://localhost:${port}`,
    pid: child.pid as number,
    output,
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
