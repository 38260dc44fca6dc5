import { execFile, execFileSync } from 'node:child_process';
import { chown, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { expect, onTestFinished } from 'vitest';
import { launch, launchNginx } from './launch.ts';
import { freePort, isListening } from './loopback.ts';
import { temporaryFolder } from './temporary.ts';

// Servers that a test has to itself, on loopback, until it ends.

/** `programs` is the folder that `findPostgres` gives. With a certificate, the server offers TLS. */
export async function startPostgres(programs: string, certificate?: { key: string; cert: string }) {
  const folder = await temporaryFolder();
  const port = await freePort();
  const url = `postgres://askwell@127.0.0.1:${port}/postgres`;
  // PostgreSQL refuses to run as root.
  const uid = process.getuid?.() === 0 ? Number(execFileSync('id', ['-u', 'nobody'])) : undefined;
  if (uid) await chown(folder, uid, -1);
  const options = { uid, cwd: folder };
  const setUp = ['-D', folder, '-U', 'askwell', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  await promisify(execFile)(join(programs, 'initdb'), setUp, options);
  if (certificate) {
    for (const [name, content] of [
      ['server.key', certificate.key],
      ['server.crt', certificate.cert],
    ]) {
      await writeFile(join(folder, name), content, { mode: 0o600 });
      if (uid) await chown(join(folder, name), uid, -1);
    }
  }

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
      ['-D', folder, '-p', String(port), '-h', '127.0.0.1', '-k', '', '-F', ...(certificate ? ['-l'] : [])],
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
  const nginx = await launchNginx(
    program,
    await temporaryFolder(),
    `upstream askwell { ${upstreamPorts.map((port) => `server 127.0.0.1:${port} max_fails=0;`).join(' ')} }
      server {
        listen 127.0.0.1:${port};
        client_max_body_size 301m;
        location / {
          proxy_pass http://askwell;
          proxy_http_version 1.1;
          proxy_set_header Host $http_host;
          proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
        }
      }`,
  );
  onTestFinished(nginx.stop);
  await expect
    .poll(() =>
      fetch(`http://127.0.0.1:${port}/api/health`).then(
        ({ ok }) => ok,
        () => false,
      ),
    )
    .toBe(true);
}

/**
 * Caddy with the Caddyfile of docs/deploying.md, in front of the Askwell on `upstreamPort`. Its certificates come from
 * an authority of its own that nothing else trusts. Gives that authority's certificate.
 */
export async function startCaddy(program: string, port: number, upstreamPort: number) {
  const folder = await temporaryFolder();
  const manual = await readFile(new URL('../../docs/deploying.md', import.meta.url), 'utf8');
  const caddyfile = /```caddyfile\n\{\n(.*?)```/s.exec(manual)?.[1];
  const contained = `admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    https_port ${port}
    http_port ${await freePort()}
    storage file_system ${folder}`;
  const config = join(folder, 'Caddyfile');
  await writeFile(config, `{\n${contained}\n${caddyfile?.replaceAll(':3000', `:${upstreamPort}`)}`);
  const env = { HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  onTestFinished(launch(program, ['run', '--config', config], { env }).stop);
  await expect.poll(() => isListening(port)).toBe(true);
  return readFile(join(folder, 'pki/authorities/local/root.crt'), 'utf8');
}
