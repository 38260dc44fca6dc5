// The baseline: node:http with nothing on top. It answers every request with the reply that its parent sends it.
import { createServer } from 'node:http';

process.once('message', (/** @type {import('./servers.ts').Reply} */ { status, headers, body }) => {
  const server = createServer((request, response) => {
    const answer = () => response.writeHead(status, headers).end(body);
    if (request.method === 'POST') request.on('data', () => {}).on('end', answer);
    else answer();
  });
  server.listen(0, '127.0.0.1', () => process.send?.(server.address() ?? {}));
});
process.once('disconnect', () => process.exit());
