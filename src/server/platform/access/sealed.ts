import { createCipheriv, createDecipheriv, createHmac, randomBytes, scrypt } from 'node:crypto';
import { PASSWORD_COST } from './secrets.ts';

const IV_BYTES = 12;
const TAG_BYTES = 16;

export function derive(key: string, ...parts: (string | Buffer)[]): Buffer {
  const hash = createHmac('sha256', key);
  for (const part of parts) hash.update(`${Buffer.byteLength(part)}:`).update(part);
  return hash.digest();
}

/** For a key that a person chose, which may be as easy to guess as "1". */
export function harden(hash: Buffer, salt: string): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(hash, salt, 32, PASSWORD_COST, (error, slow) => (error ? reject(error) : resolve(slow)));
  });
}

export function seal(secret: Buffer, content: Buffer): Buffer {
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv('aes-256-gcm', secret, iv);
  return Buffer.concat([iv, cipher.update(content), cipher.final(), cipher.getAuthTag()]);
}

export function unseal(secret: Buffer, sealed: Buffer): Buffer {
  const cipher = createDecipheriv('aes-256-gcm', secret, sealed.subarray(0, IV_BYTES));
  cipher.setAuthTag(sealed.subarray(-TAG_BYTES));
  return Buffer.concat([cipher.update(sealed.subarray(IV_BYTES, -TAG_BYTES)), cipher.final()]);
}
