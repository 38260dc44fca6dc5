// Only worker threads load this module, and with it the parsers.
export { readUnits, writeUnits } from '../../engine/translating/files.ts';
