import { createServer, type IncomingMessage, request } from 'node:http';
import { type AddressInfo, connect, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

const LOGIN = { user: 'askwell', password: 'p@ss:word' };

/**
 * A forward proxy with a password, until the current test ends. Whatever host it is asked for, it connects to that
 * port on 127.0.0.1, so a fixture under any other address can be reached through it alone.
 */
export async function startProxy({ refuses = false } = {}) {
  const asked: string[] = [];
  const sockets = new Set<Socket>();
  function statusFor({ method, url, headers }: IncomingMessage) {
    asked.push(`${method} ${url}`);
    if (headers['proxy-authorization'] !== `Basic ${btoa(`${LOGIN.user}:${LOGIN.password}`)}`) return 407;
    return refuses ? 403 : 200;
  }

  const server = createServer((incoming, response) => {
    const status = statusFor(incoming);
    if (status !== 200) return void response.writeHead(status).end();
    const { port, pathname, search } = new URL(incoming.url ?? '');
    const { method, headers } = incoming;
    const onward = request({ host: '127.0.0.1', port, path: pathname + search, method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)),
    );
    incoming.pipe(onward).on('error', () => response.destroy());
  });
  server.on('connection', (socket) => sockets.add(socket.on('error', () => {})));
  server.on('connect', (incoming, socket) => {
    const status = statusFor(incoming);
    socket.write(`HTTP/1.1 ${status} -\r\n\r\n`);
    if (status !== 200) return void socket.end();
    const onward = connect(Number(incoming.url?.split(':').at(-1)), '127.0.0.1');
    sockets.add(onward.on('error', () => socket.destroy()));
    socket.pipe(onward).pipe(socket);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  const { port } = server.address() as AddressInfo;
  return { url: `http://${LOGIN.user}:${encodeURIComponent(LOGIN.password)}@127.0.0.1:${port}`, asked };
}
