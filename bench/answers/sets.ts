import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { z } from 'zod';

const label = z.coerce.string();
const setFaq = z.object({
  id: label,
  question: z.string(),
  answer: z.string().nullish(),
  alternates: z.array(z.string()).default([]),
});
const setQuery = z.object({ query: z.string(), relevant: z.array(label), fact: z.string().optional() });
export type SetFaq = z.infer<typeof setFaq>;
export type SetQuery = z.infer<typeof setQuery>;

/** FAQs, and questions labelled with the FAQs that answer them. A question with none is out of scope. */
export interface QuestionSet {
  name: string;
  faqs: SetFaq[];
  queries: SetQuery[];
}

export type Half = 'working' | 'reporting';

/** Weights are fitted, and causes looked for, on the working half only. */
export function halfOf(name: string): Half {
  return createHash('sha256').update(name).digest().readUInt8() % 2 === 1 ? 'working' : 'reporting';
}

export function readLines<T>(file: string, schema: z.ZodType<T>): T[] {
  return readFileSync(file, 'utf8')
    .split('\n')
    .flatMap((line, index) => {
      try {
        return line.trim() ? [schema.parse(JSON.parse(line.trim()))] : [];
      } catch (error) {
        throw new Error(
          `${file}, line ${index + 1}: ${error instanceof z.ZodError ? z.prettifyError(error) : error}`,
        );
      }
    });
}

/** The sets in a folder and below it: each folder with a `faqs.jsonl` and a `queries.jsonl`. */
export function readSets(folder: string): QuestionSet[] {
  if (existsSync(join(folder, 'faqs.jsonl'))) {
    const faqs = readLines(join(folder, 'faqs.jsonl'), setFaq);
    return [
      { name: basename(resolve(folder)), faqs, queries: readLines(join(folder, 'queries.jsonl'), setQuery) },
    ];
  }
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap((entry) => readSets(join(folder, entry.name)));
}
