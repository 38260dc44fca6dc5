import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { lexer } from 'marked';
import { CLI } from './command.ts';

export interface Example {
  heading: string;
  language: string;
  code: string;
}

/** The code blocks of a page of the manual, each with the heading above it. */
export function examplesIn(page: string): Example[] {
  let heading = '';
  return lexer(readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8')).flatMap((token) => {
    if (token.type === 'heading') heading = token.text;
    return token.type === 'code' ? [{ heading, language: token.lang, code: token.text }] : [];
  });
}

/** Runs a shell or JavaScript example with these values for its placeholders, and gives what it printed. */
export async function runExample({ language, code }: Example, values: Record<string, string>, cwd?: string) {
  const [program, ...args] =
    language === 'sh'
      ? ['sh', '-ec', `askwell() { "$0" '${CLI}' "$@"; }\n${code}`, process.execPath]
      : [
          process.execPath,
          '--input-type=module',
          '-e',
          `Object.assign(globalThis, ${JSON.stringify(values)});\n${code}`,
        ];
  const { stdout } = await promisify(execFile)(program, args, {
    cwd,
    env: { PATH: process.env.PATH, ...values },
  });
  return stdout;
}
