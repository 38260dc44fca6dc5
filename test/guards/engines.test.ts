import { readFileSync } from 'node:fs';
import { subset } from 'semver';
import { expect, test } from 'vitest';

interface Locked {
  engines?: { node?: string };
  /** Of a package that is for one kind of processor. */
  cpu?: string[];
}

const read = (name: string) => JSON.parse(readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8'));

test('every package runs on every Node that `engines` allows', () => {
  const allowed: string = read('package.json').engines.node;
  const narrower = Object.entries<Locked>(read('package-lock.json').packages)
    .filter(([, { cpu }]) => !cpu || cpu.includes('x64') || cpu.includes('arm64'))
    .filter(([, { engines }]) => !subset(allowed, engines?.node ?? '*'))
    .map(([path, { engines }]) => `${path}: ${engines?.node}`);
  expect(narrower).toEqual([]);
});
