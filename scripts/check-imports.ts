// Fails if an import in src/ runs against the direction that import-rules.ts lays down.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { findBrokenRule, findWrongDoor } from './import-rules.ts';

const IMPORT = /(?:\bfrom |^import |\bimport\()'([^']+)'/gm;

function findProblems(file: string): string[] {
  const source = readFileSync(`src/${file}`, 'utf8');
  const problems = [...source.matchAll(IMPORT)].flatMap(([, name = '']) => {
    const rule = name.startsWith('.')
      ? findBrokenRule(file, posix.join(posix.dirname(file), name))
      : findWrongDoor(file, name);
    return rule ? `imports ${name}: ${rule}` : [];
  });
  if (file !== 'server/config.ts' && source.includes('process.env')) problems.push('reads the environment');
  return problems.map((problem) => `src/${file} ${problem}`);
}

const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file));
const problems = files.flatMap(findProblems);
console.log(problems.join('\n') || `The imports of ${files.length} files run the right way.`);
process.exitCode = problems.length > 0 ? 1 : 0;
