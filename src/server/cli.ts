#!/usr/bin/env node
import { type Config, configureLibraries, parseConfig, readEnvironment } from './config.ts';
import { OperatorError } from './platform/errors/errors.ts';
import { keepTicksFast } from './platform/process/fast-ticks.ts';
import { VERSION } from './platform/process/package.ts';

interface Command {
  argument?: string;
  summary: string;
  run(config: Config, argument: string): Promise<void>;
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
    'reset-password',
    {
      argument: 'EMAIL',
      summary: 'Print a link that lets this account choose a new password',
      run: async (config, email) =>
        (await import('./commands/reset-password.ts')).resetPassword(config, email),
    },
  ],
]);

const HELP = [
  'Usage: askwell COMMAND',
  '',
  ...[...COMMANDS].map(
    ([name, { argument = '', summary }]) => `  ${`${name} ${argument}`.padEnd(24)}${summary}`,
  ),
  `  ${'--help'.padEnd(24)}Show this text`,
  `  ${'--version'.padEnd(24)}Show the version`,
  '',
  'Settings come from the environment or a .env file, such as PORT, PUBLIC_URL, DATA_DIR and DATABASE_URL.',
].join('\n');

async function main(words: string[]): Promise<void> {
  const [name, ...args] = words;
  if (name === undefined || words.includes('--help') || words.includes('-h')) return console.log(HELP);
  if (name === '--version' || name === '-v') return console.log(VERSION);

  const command = COMMANDS.get(name);
  if (!command) throw new OperatorError(`"${name}" is not a command.\n\n${HELP}`);
  if (args.length !== (command.argument ? 1 : 0)) {
    throw new OperatorError(`Usage: askwell ${name} ${command.argument ?? ''}`.trimEnd());
  }
  configureLibraries();
  keepTicksFast();
  await command.run(parseConfig(readEnvironment()), args[0] ?? '');
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exitCode = 1;
}
