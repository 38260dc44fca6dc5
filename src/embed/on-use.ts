// Loaded by the embed script when a page first uses one of these.
export { command } from './commands.ts';
export { suggestIn } from './suggestions.ts';
