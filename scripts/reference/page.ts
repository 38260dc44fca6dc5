import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { describeLimits } from './limits.ts';
import { describeSettings } from './settings.ts';

export const REFERENCE_FILE = new URL('../../docs/configuration.md', import.meta.url);
const CLI = fileURLToPath(new URL('../../src/server/cli.ts', import.meta.url));

export function referencePage(): string {
  const help = execFileSync(process.execPath, ['--import', 'tsx', CLI, '--help'], { encoding: 'utf8' });
  return `# Commands, settings and limits

<!-- Written by \`npm run reference\`. Edit scripts/reference instead. -->

## Commands

\`\`\`text
${help.trimEnd()}
\`\`\`

## Settings

Askwell needs none on your own computer. The environment overrides \`.env\`, and a change needs a restart. A value shown
here is the default.

${describeSettings().join('\n')}

## Limits

Passing one is refused with a message, and changes nothing. No setting moves them. See also the [rates](api.md#rates).

${describeLimits().join('\n')}
`;
}
