import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FONT_NAMES, fontSlug } from '../src/contract/appearance.ts';

/** Gives each family a stylesheet under its plain name, with its files and its licence beside it. */
export async function buildFonts(folder: string): Promise<void> {
  await mkdir(join(folder, 'files'), { recursive: true });
  for (const font of FONT_NAMES) {
    const source = fileURLToPath(import.meta.resolve(`@fontsource-variable/${fontSlug(font)}/index.css`));
    const css = await readFile(source, 'utf8');
    for (const [file] of css.matchAll(/files\/[\w-]+\.woff2/g)) {
      await copyFile(join(dirname(source), file), join(folder, file));
    }
    await copyFile(join(dirname(source), 'LICENSE'), join(folder, `${fontSlug(font)}.LICENSE.txt`));
    const plain = css.replaceAll(`${font} Variable`, font).replace(/\/\*.*?\*\/|\n\s*/g, '');
    await writeFile(join(folder, `${fontSlug(font)}.css`), plain);
  }
}
