// Measures the built server, so run `npm run build` first. With arguments, only those parts: `npm run bench -- page`.
import { readdir } from 'node:fs/promises';
import { availableParallelism, cpus } from 'node:os';

// Every other file in this folder is a part.
const parts = (await readdir(import.meta.dirname))
  .filter((file) => /^[\w-]+\.ts$/.test(file) && file !== 'index.ts')
  .map((file) => file.replace('.ts', ''));

const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !parts.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${parts.join(', ')}.`);
  process.exit(2);
}

const database = process.env.TEST_DATABASE_URL ? 'PostgreSQL' : 'SQLite';
console.log(`Node ${process.version}, ${database}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of chosen.length > 0 ? chosen : parts) {
  console.log(`\n${name}`);
  const part: { run(): Promise<void> } = await import(`./${name}.ts`);
  await part.run();
}
