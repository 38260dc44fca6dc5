#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { type Config, configureLibraries, parseConfig, readEnvironment } from './config.ts';
import { OperatorError } from './platform/errors/errors.ts';
import { VERSION } from './platform/process/package.ts';
import { tuneV8 } from './platform/process/tune-v8.ts';

type Options = Record<string, string | undefined>;

interface Command {
  argument?: string;
  /** Each option's name, and what its value stands for. */
  options?: Record<string, string>;
  summary: string;
  run(config: Config, argument: string, options: Options): Promise<void>;
}

// Each command loads its code when it runs, so that --help and the small commands start at once.
const COMMANDS = new Map<string, Command>([
  [
    'serve',
    {
      summary: 'Bring the database up to date and start the server',
      run: async (config) => (await import('./commands/serve.ts')).serve(config),
    },
  ],
  [
    'backup',
    {
      argument: 'FILE',
      summary: 'Write all data to one file, also while the server runs',
      run: async (config, file) => (await import('./commands/backup.ts')).backup(config, file),
    },
  ],
  [
    'restore',
    {
      argument: 'FILE',
      summary: 'Fill an empty database, SQLite or PostgreSQL, from a backup',
      run: async (config, file) => (await import('./commands/backup.ts')).restore(config, file),
    },
  ],
  [
    'import',
    {
      argument: 'SOURCE',
      options: { site: 'ID', remote: 'ADDRESS' },
      summary: 'Add the articles in a folder or a .zip file as drafts, or propose their changes',
      run: async (config, source, options) =>
        (await import('./commands/archive.ts')).importArchive(config, source, options),
    },
  ],
  [
    'export',
    {
      argument: 'TARGET',
      options: { site: 'ID', remote: 'ADDRESS' },
      summary: "Write a site's content as Markdown with its pictures, to a new folder or a .zip file",
      run: async (config, target, options) =>
        (await import('./commands/archive.ts')).exportArchive(config, target, options),
    },
  ],
  [
    'export-site',
    {
      argument: 'TARGET',
      options: { site: 'ID', url: 'ADDRESS' },
      summary: 'Write a site as static files, to a new folder or a .zip file',
      run: async (config, target, options) =>
        (await import('./commands/export-site.ts')).exportSite(config, target, options),
    },
  ],
  [
    'reset-password',
    {
      argument: 'EMAIL',
      summary: 'Print a link that lets this account choose a new password',
      run: async (config, email) =>
        (await import('./commands/reset-password.ts')).resetPassword(config, email),
    },
  ],
]);

function describeOptions({ options = {} }: Command): string {
  return Object.entries(options)
    .map(([name, value]) => `[--${name} ${value}]`)
    .join(' ');
}

function readArguments(name: string, command: Command, args: string[]): [string, Options] {
  const usage = new OperatorError(
    `Usage: askwell ${name} ${command.argument ?? ''} ${describeOptions(command)}`.trimEnd(),
  );
  const known = Object.keys(command.options ?? {});
  const options = Object.fromEntries(known.map((option) => [option, { type: 'string' as const }]));
  const { positionals, values } = command.options
    ? parseArgs({ args, options, strict: false })
    : { positionals: args, values: {} };
  const isKnown = Object.entries(values).every(([key, value]) => known.includes(key) && value !== true);
  if (!isKnown || positionals.length !== (command.argument ? 1 : 0)) throw usage;
  return [positionals[0] ?? '', values as Options];
}

const HELP = [
  'Usage: askwell COMMAND',
  '',
  ...[...COMMANDS].flatMap(([name, command]) => [
    `  ${`${name} ${command.argument ?? ''}`.padEnd(24)}${command.summary}`,
    ...(command.options ? [`    ${describeOptions(command)}`] : []),
  ]),
  `  ${'--help'.padEnd(24)}Show this text`,
  `  ${'--version'.padEnd(24)}Show the version`,
  '',
  'Settings come from the environment or a .env file, such as PORT, PUBLIC_URL, DATA_DIR and DATABASE_URL.',
  'With --remote, a command works on the Askwell at that address, with the token in ASKWELL_TOKEN.',
].join('\n');

async function main(words: string[]): Promise<void> {
  const [name, ...args] = words;
  if (name === undefined || words.includes('--help') || words.includes('-h')) return console.log(HELP);
  if (name === '--version' || name === '-v') return console.log(VERSION);

  const command = COMMANDS.get(name);
  if (!command) throw new OperatorError(`"${name}" is not a command.\n\n${HELP}`);
  const [argument, options] = readArguments(name, command, args);
  configureLibraries();
  tuneV8();
  const config = parseConfig(readEnvironment());
  if (config.proxy) (await import('./platform/fetch/proxy.ts')).useProxyByDefault(config.proxy);
  await command.run(config, argument, options);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exitCode = 1;
}
