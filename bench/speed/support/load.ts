import { connect } from 'node:net';
import { BROWSER_AGENT } from '../../../test/support/client.ts';

const CONNECTIONS = 32;

export interface Call {
  path: string;
  /** With a body the call is a POST, sent as a beacon sends it. */
  body?: object;
  headers?: Record<string, string>;
}

export interface Load {
  /** Every call that was sent has been answered with a success. */
  answered: number;
  perSecond: number;
}

function toBytes({ path, body, headers }: Call): Buffer {
  const content = body ? JSON.stringify(body) : '';
  const fields = {
    host: 'localhost',
    'user-agent': BROWSER_AGENT,
    ...(body && { 'content-type': 'text/plain;charset=UTF-8', 'content-length': Buffer.byteLength(content) }),
    ...headers,
  };
  const head = Object.entries(fields).map(([name, value]) => `${name}: ${value}\r\n`);
  return Buffer.from(`${body ? 'POST' : 'GET'} ${path} HTTP/1.1\r\n${head.join('')}\r\n${content}`);
}

/** The whole size of the reply that starts with this chunk. */
function replySize(chunk: Buffer): number {
  const headSize = chunk.indexOf('\r\n\r\n') + 4;
  const head = chunk.toString('latin1', 0, headSize);
  if (!head.startsWith('HTTP/1.1 2'))
    throw new Error(`Expected a success, got: ${chunk.toString('utf8', 0, 600)}`);
  return headSize + Number(/content-length: (\d+)/i.exec(head)?.[1] ?? 0);
}

/** Sends one request after another on one connection, until `next` has no more. */
function keepAsking(port: number, next: () => Buffer | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    const buffer = Buffer.alloc(256 * 1024);
    let missing = 0;

    function ask(): void {
      const request = next();
      if (request) socket.write(request);
      else socket.end(resolve);
    }

    function callback(bytes: number): boolean {
      try {
        missing = (missing || replySize(buffer.subarray(0, bytes))) - bytes;
        if (missing === 0) ask();
      } catch (error) {
        socket.destroy(error as Error);
      }
      return true;
    }

    const socket = connect({ host: '127.0.0.1', port, noDelay: true, onread: { buffer, callback } }, ask);
    socket.on('error', reject).on('close', () => reject(new Error('The server closed a connection.')));
  });
}

/**
 * Sends the calls in turn for this long. It writes to plain sockets because a full HTTP client in Node is slower
 * than the servers under test, and would make them all look equally fast.
 */
export async function sendLoad(url: string, calls: Call[], seconds: number): Promise<Load> {
  const requests = calls.map(toBytes);
  const start = performance.now();
  let sent = 0;
  const next = (): Buffer | undefined =>
    performance.now() - start < seconds * 1000 ? requests[sent++ % requests.length] : undefined;
  await Promise.all(Array.from({ length: CONNECTIONS }, () => keepAsking(Number(new URL(url).port), next)));
  return { answered: sent, perSecond: (sent * 1000) / (performance.now() - start) };
}
