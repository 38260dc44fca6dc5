// Installs and builds whatever is missing or out of date. Plain JavaScript, because it runs before any install.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** @type {(path: string) => number} */
function changedAt(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => changedAt(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

/** @type {(command: string) => void} */
function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

if (changedAt('package-lock.json') > changedAt('node_modules/.package-lock.json')) {
  console.log('Installing. Where SQLite has to be compiled, this takes a few minutes, once.');
  // Not every npm knows `allowScripts`. ONNX Runtime would then download CUDA libraries, and be dropped if that fails.
  process.env.ONNXRUNTIME_NODE_INSTALL = 'skip';
  run('npm ci --include=dev');
}

if (Math.max(...['src', 'scripts', 'package-lock.json'].map(changedAt)) > changedAt('dist/built')) {
  run('npm run build');
}
