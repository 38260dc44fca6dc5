import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chown, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { expect, onTestFinished } from 'vitest';
import { freePort } from './loopback.ts';
import { temporaryFolder } from './temporary.ts';

// Servers that a test has to itself, on loopback, until it ends.

function launch(program: string, args: string[], options = {}) {
  const child = spawn(program, args, { ...options, stdio: 'ignore' });
  const ended = once(child, 'exit');
  async function stop() {
    // To both servers this means: drop the connections and stop cleanly.
    child.kill('SIGINT');
    await ended;
  }
  return { stop };
}

/** `programs` is the folder that `findPostgres` gives. */
export async function startPostgres(programs: string) {
  const folder = await temporaryFolder();
  const port = await freePort();
  const url = `postgres://askwell@127.0.0.1:${port}/postgres`;
  // PostgreSQL refuses to run as root.
  const uid = process.getuid?.() === 0 ? Number(execFileSync('id', ['-u', 'nobody'])) : undefined;
  if (uid) await chown(folder, uid, -1);
  const options = { uid, cwd: folder };
  const setUp = ['-D', folder, '-U', 'askwell', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  await promisify(execFile)(join(programs, 'initdb'), setUp, options);

  let server: ReturnType<typeof launch>;
  async function answers() {
    const client = new pg.Client(url);
    return client.connect().then(
      () => client.end().then(() => true),
      () => false,
    );
  }
  async function start() {
    server = launch(
      join(programs, 'postgres'),
      ['-D', folder, '-p', String(port), '-h', '127.0.0.1', '-k', '', '-F'],
      options,
    );
    await expect.poll(answers, { interval: 200, timeout: 90_000 }).toBe(true);
  }
  onTestFinished(() => server.stop());
  await start();
  return { url, start, stop: () => server.stop() };
}

/** Takes turns between the servers on these ports, as docs/deploying.md sets it up. */
export async function startNginx(program: string, port: number, upstreamPorts: number[]) {
  const folder = await temporaryFolder();
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  await writeFile(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http {
      access_log off; ${temporary.join(' ')}
      upstream askwell { ${upstreamPorts.map((port) => `server 127.0.0.1:${port} max_fails=0;`).join(' ')} }
      server {
        listen 127.0.0.1:${port};
        client_max_body_size 21m;
        location / {
          proxy_pass http://askwell;
          proxy_http_version 1.1;
          proxy_set_header Host $http_host;
          proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
        }
      }
    }`,
  );
  onTestFinished(launch(program, ['-p', folder, '-c', 'nginx.conf']).stop);
  await expect
    .poll(() =>
      fetch(`http://127.0.0.1:${port}/api/health`).then(
        ({ ok }) => ok,
        () => false,
      ),
    )
    .toBe(true);
}
