import { type ChildProcess, execFile, fork, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { serve } from '../../../test/support/command.ts';
import { createDatabase } from '../../../test/support/database.ts';
import { freePort } from '../../../test/support/loopback.ts';

export interface Server {
  name: string;
  url: string;
  pid: number;
  stop(): Promise<unknown>;
}

export interface Askwell extends Server {
  /** The settings that lead to its database. */
  env: Record<string, string | undefined>;
  /** All that it has printed. */
  output(): string;
}

export interface Reply {
  status: number;
  headers?: Record<string, string>;
  body?: Buffer;
}

function stopProcess(child: ChildProcess): Promise<unknown> {
  child.kill();
  return once(child, 'exit');
}

/** The built command on a fresh database: SQLite, or PostgreSQL if TEST_DATABASE_URL is set. */
export async function startAskwell(settings: Askwell['env'] = {}): Promise<Askwell> {
  const { env, drop } = await createDatabase();
  const { url, pid, output, stop } = await serve({ ...env, ...settings });
  return { name: 'Askwell', url, pid, env, output, stop: () => stop().then(drop) };
}

/** A process of its own that reads each request and answers with this reply. */
export async function startBareServer(reply: Reply): Promise<Server> {
  const child = fork(new URL('bare-server.js', import.meta.url), { execArgv: [], serialization: 'advanced' });
  child.send(reply);
  const [{ port }] = await once(child, 'message');
  return {
    name: 'bare node:http',
    url: `http://127.0.0.1:${port}`,
    pid: child.pid as number,
    stop: () => stopProcess(child),
  };
}

function nginxConfig(port: number, folder: string, headers: Record<string, string>): string {
  const { 'content-type': type, 'content-length': _, ...others } = headers;
  const added = Object.entries(others).map(([name, value]) => `add_header ${name} ${JSON.stringify(value)};`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  return `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; etag off; keepalive_requests 10000000; open_file_cache max=10; ${temporary.join(' ')}
      server {
        listen 127.0.0.1:${port}; root "${folder}"; default_type "${type}"; ${added.join(' ')}
        location / { try_files /body =404; }
      }
    }`;
}

/** One nginx process that sends the reply from a file. Undefined where nginx is not installed. */
export async function startNginx({ headers = {}, body }: Reply): Promise<Server | undefined> {
  if (spawnSync('nginx', ['-v']).error) return undefined;
  const folder = await mkdtemp(join(tmpdir(), 'askwell-nginx-'));
  const port = await freePort();
  await writeFile(join(folder, 'body'), body ?? '');
  await writeFile(join(folder, 'nginx.conf'), nginxConfig(port, folder, headers));
  const child = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });

  const url = `http://127.0.0.1:${port}`;
  while (!(await fetch(url, { method: 'HEAD' }).catch(() => undefined))) {
    if (child.exitCode !== null) throw new Error('nginx did not start.');
    await setTimeout(50);
  }
  const stop = (): Promise<void> => stopProcess(child).then(() => rm(folder, { recursive: true }));
  return { name: 'nginx, one process', url, pid: child.pid as number, stop };
}

/** Runs the work, and stops every server that it passes to `track`, whatever happens. */
export async function withServers(
  work: (track: <Started extends Server | undefined>(server: Started) => Started) => Promise<void>,
): Promise<void> {
  const started: (Server | undefined)[] = [];
  try {
    await work((server) => {
      started.push(server);
      return server;
    });
  } finally {
    await Promise.all(started.map((server) => server?.stop()));
  }
}

export async function residentMegabytes({ pid }: Server): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]);
  return Math.round(Number(stdout) / 1024);
}
