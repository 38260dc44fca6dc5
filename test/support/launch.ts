import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export function launch(program: string, args: string[], options = {}) {
  const child = spawn(program, args, { ...options, stdio: 'ignore' });
  const ended = once(child, 'exit');
  async function stop() {
    // To all our servers this means: drop the connections and stop cleanly.
    child.kill('SIGINT');
    await ended;
  }
  return { stop };
}

/** `http` is the content of that block. nginx writes only into the folder. */
export async function launchNginx(program: string, folder: string, http: string) {
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  await writeFile(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http { access_log off; ${temporary.join(' ')} ${http} }`,
  );
  return launch(program, ['-p', folder, '-c', 'nginx.conf']);
}
