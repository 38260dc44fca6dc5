import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

export const HALVES = ['working', 'reporting'] as const;
export type Half = (typeof HALVES)[number];

export interface BusinessPage {
  /** The file's base name. */
  name: string;
  half: Half;
  bytes: Buffer;
  profile: { name?: string; phone?: string; email?: string; address?: string; hours?: string };
  /** What customers ask, each with a pattern that a right answer matches. */
  questions: { ask: string; fact: RegExp }[];
  unanswered: string[];
}

interface Line extends Pick<BusinessPage, 'profile' | 'unanswered'> {
  file: string;
  questions: { ask: string; fact: string }[];
}

export function readLines<Entry>(folder: string): Entry[] {
  return readFileSync(join(folder, 'expected.jsonl'), 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

function halfOf(name: string): Half {
  return createHash('sha256').update(name).digest().readUInt8() % 2 === 1 ? 'working' : 'reporting';
}

/** The pages of one half of a folder. Those of the other are not opened. */
export function loadPages(folder: string, half: Half): BusinessPage[] {
  return readLines<Line>(folder)
    .filter(({ file }) => halfOf(basename(file)) === half)
    .map(({ file, profile, questions, unanswered }) => ({
      name: basename(file),
      half,
      bytes: readFileSync(join(folder, file)),
      profile,
      questions: questions.map(({ ask, fact }) => ({ ask, fact: new RegExp(fact, 'i') })),
      unanswered,
    }));
}
