import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { temporaryFolder } from './temporary.ts';

/** A self-signed certificate for loopback and `shop.test`, until the current test ends. */
export async function makeCertificate() {
  const cwd = await temporaryFolder();
  const command =
    'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=fixture -keyout key.pem -out cert.pem -addext subjectAltName=DNS:localhost,DNS:shop.test,IP:127.0.0.1,IP:127.0.0.2';
  await promisify(execFile)('openssl', command.split(' '), { cwd });
  const file = join(cwd, 'cert.pem');
  return { file, cert: await readFile(file, 'utf8'), key: await readFile(join(cwd, 'key.pem'), 'utf8') };
}
