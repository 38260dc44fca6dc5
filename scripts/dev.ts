// The server restarts on every change, the public page's script and styles are rebuilt, and Vite serves the
// dashboard with hot reload in front of both.
import { spawn } from 'node:child_process';
import { build, createServer } from 'vite';
import { parseConfig, readEnvironment } from '../src/server/config.ts';

const { port, publicUrl } = parseConfig(readEnvironment());
const serverPort = port + 1;

await build({ configFile: 'src/viewer/vite.config.ts', build: { watch: {} } });
await build({ configFile: 'src/embed/vite.config.ts', build: { watch: {} } });

const server = spawn(
  process.execPath,
  [
    '--watch-path=src/server',
    '--watch-path=src/contract',
    '--watch-path=dist/public',
    '--watch-preserve-output',
    // With plain `tsx`, a worker loads modules twice and no longer knows a refusal by its class.
    '--import=tsx/esm',
    '--import=./scripts/typescript-workers.js',
    'src/server/cli.ts',
    'serve',
  ],
  {
    stdio: 'inherit',
    env: { ...process.env, HOST: '127.0.0.1', PORT: String(serverPort), PUBLIC_URL: publicUrl },
  },
);
process.on('exit', () => server.kill());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());

const SERVER_PATHS =
  '^/(?:(?:api|view|demo|chat|uploads|assets|fonts|banners)/|scrape$|embed\\.js|robots\\.txt|sitemap\\.xml)';
const dashboard = await createServer({
  configFile: 'src/dashboard/vite.config.ts',
  server: { port, strictPort: true, proxy: { [SERVER_PATHS]: { target: `http://127.0.0.1:${serverPort}` } } },
});
await dashboard.listen();
