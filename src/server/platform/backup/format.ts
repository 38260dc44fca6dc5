import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import type { Row } from '../database/any-table.queries.ts';
import type { TableShape } from '../database/catalog.queries.ts';
import { errorCode, errorMessage, OperatorError } from '../errors/errors.ts';

// A backup is gzipped JSON, one entry a line: a header, batches of rows, and a total. Gzip's checksum finds
// damage. The header's migrations say what the columns are.

const value = z.union([z.string(), z.number(), z.null()]);

const entry = z.union([
  z.object({ askwell: z.string(), createdAt: z.string(), migrations: z.array(z.string()).min(1) }),
  z.object({ table: z.string(), rows: z.array(z.array(value)).min(1) }),
  z.object({ totalRows: z.number() }),
]);
export type Entry = z.infer<typeof entry>;

export function encodeRow({ columns }: TableShape, row: Row): z.infer<typeof value>[] {
  return columns.map(({ name }) => {
    const stored = row[name] ?? null;
    return Buffer.isBuffer(stored) ? stored.toString('base64') : stored;
  });
}

export function decodeRow({ columns }: TableShape, values: z.infer<typeof value>[]): Row[string][] {
  return values.map((value, index) =>
    columns[index]?.kind === 'binary' && typeof value === 'string' ? Buffer.from(value, 'base64') : value,
  );
}

export function damaged(file: string): OperatorError {
  return new OperatorError(`${file} is damaged or is not an Askwell backup. Nothing was restored.`);
}

export async function* readEntries(file: string): AsyncGenerator<Entry, void> {
  const input = pipeline(createReadStream(file), createGunzip(), () => {}).setEncoding('utf8');
  try {
    // Not `readline`, which reads on regardless of how fast its lines are used.
    let rest = '';
    for await (const chunk of input) {
      const [first = '', ...others] = (chunk as string).split('\n');
      const lines = [rest + first, ...others];
      rest = lines.pop() ?? '';
      for (const line of lines) yield entry.parse(JSON.parse(line));
    }
  } catch (error) {
    if (!/^E[A-Z]+$/.test(errorCode(error))) throw damaged(file);
    throw new OperatorError(`${file} cannot be read (${errorMessage(error)}).`);
  }
}
