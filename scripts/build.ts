// Builds everything into dist/. With arguments, only those parts: `npm run build -- viewer server`.
import { execSync } from 'node:child_process';
import { chmod, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { build } from 'vite';
import { buildFonts } from './build-fonts.ts';

const PUBLIC = 'dist/public';

const PARTS: Record<string, () => Promise<unknown>> = {
  async server() {
    execSync('tsc -p tsconfig.build.json', { stdio: 'inherit' });
    await chmod('dist/server/cli.js', 0o755);
  },
  fonts: () => buildFonts(join(PUBLIC, 'fonts')),
  dashboard: () => build({ configFile: 'src/dashboard/vite.config.ts' }),
  viewer: () => build({ configFile: 'src/viewer/vite.config.ts' }),
  embed: () => build({ configFile: 'src/embed/vite.config.ts' }),
  'embed-on-use': () => build({ configFile: 'src/embed/on-use.vite.config.ts' }),
};

/** Stores compressed copies beside the text files, so that the server never compresses them itself. */
async function precompress(): Promise<void> {
  const names = (await readdir(PUBLIC, { recursive: true })).filter((name) => /\.(?:js|css|svg)$/.test(name));
  const brotli = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };
  await Promise.all(
    names.map(async (name) => {
      const file = join(PUBLIC, name);
      const content = await readFile(file);
      await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
      await writeFile(`${file}.br`, await promisify(brotliCompress)(content, brotli));
    }),
  );
}

const chosen = process.argv.slice(2);
if (chosen.length === 0) await rm('dist', { recursive: true, force: true });
await mkdir(PUBLIC, { recursive: true });
for (const [name, buildPart] of Object.entries(PARTS)) {
  if (chosen.length === 0 || chosen.includes(name)) await buildPart();
}
await precompress();
if (chosen.length === 0) await writeFile('dist/built', '');
