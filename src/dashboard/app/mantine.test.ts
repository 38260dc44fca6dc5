import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

function read(folder: string, name: RegExp) {
  return readdirSync(folder)
    .filter((file) => name.test(file))
    .map((file) => ({
      file,
      classes: readFileSync(`${folder}/${file}`, 'utf8').match(/m_[0-9a-f]{5,8}/g) ?? [],
    }));
}

test('mantine.css imports the styles of every component that the dashboard uses', () => {
  const used = new Set(read('dist/public/assets', /\.js$/).flatMap(({ classes }) => classes));
  const needed = read('node_modules/@mantine/core/styles', /^[A-Z]\w+\.css$/)
    .filter(({ classes }) => classes.some((name) => used.has(name)))
    .map(({ file }) => file);
  const imported = readFileSync(new URL('mantine.css', import.meta.url), 'utf8');

  expect(needed).toContain('Button.css');
  expect(needed.filter((file) => !imported.includes(`/${file}`))).toEqual([]);
});
