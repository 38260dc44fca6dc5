import { unreadable } from './refusals.ts';

/** Reads JSON Lines too, as a list. */
export function parseJson(text: string): unknown {
  const isLines = /^\s*\{.*\}[ \t]*\n\s*\{/.test(text);
  const lines = (): string[] => text.split('\n').filter((line) => line.trim());
  try {
    return JSON.parse(isLines ? `[${lines().join(',')}]` : text);
  } catch (error) {
    throw unreadable(`This file is not valid JSON: ${(error as SyntaxError).message.slice(0, 200)}.`);
  }
}
