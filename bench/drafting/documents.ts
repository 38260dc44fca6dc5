import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Faq } from '../../src/contract/faqs.ts';
import { htmlToText } from '../../src/server/engine/reading/plain-text.ts';
import { signUp } from '../../test/support/client.ts';
import { overlap } from '../reading/scores.ts';
import { describeAccount, untilModelsLoaded } from './account.ts';
import { readLines } from './pages.ts';

interface Document {
  file: string;
  /** The FAQs that it holds already. */
  items?: { question: string; answer: string | null }[];
}

const SAME_QUESTION_F1 = 0.8;
/** A draft may shorten a long answer, so it is only asked to be taken from it. */
const FROM_ANSWER_SHARE = 0.7;

function listDocuments(folder: string): Document[] {
  if (existsSync(join(folder, 'expected.jsonl'))) return readLines(folder);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.md'))
    .map((file) => ({ file }));
}

function countHeld(
  { items = [] }: Document,
  drafts: Faq[],
): { held: number; found: number; 'with its answer': number } {
  const answered = items.filter(({ answer }) => answer);
  const matches = answered.map(({ question, answer }) =>
    drafts
      .filter((draft) => overlap(draft.question, question).f1 >= SAME_QUESTION_F1)
      .map((draft) => overlap(htmlToText(draft.answer ?? ''), answer ?? '').precision >= FROM_ANSWER_SHARE),
  );
  return {
    held: answered.length,
    found: matches.filter(({ length }) => length > 0).length,
    'with its answer': matches.filter((own) => own.includes(true)).length,
  };
}

/** Uploads each document to an account of its own and generates, by calls that every release has. Gives the drafts. */
export async function measureDocuments(url: string, folder: string, only: string): Promise<object[]> {
  const rows: Record<string, Record<string, number>> = {};
  const all: Record<string, number> = {};
  const records: object[] = [];
  for (const document of listDocuments(folder).filter(({ file }) => file.includes(only))) {
    const name = basename(document.file);
    const owner = await signUp(url);
    await untilModelsLoaded(owner);
    const { status, body } = await owner.upload(
      '/api/content-cards/upload',
      name,
      readFileSync(join(folder, document.file)),
    );
    const error = status === 200 ? (await owner.generate()).error : body.message;
    if (error) console.error(`${name}: ${error}`);
    const { drafts } = await describeAccount(owner);
    const row = { drafts: drafts.length, ...(document.items && countHeld(document, drafts)) };
    rows[name] = row;
    for (const [column, count] of Object.entries(row)) all[column] = (all[column] ?? 0) + count;
    records.push({ name, drafts: drafts.map(({ question, answer }) => ({ question, answer })) });
  }
  console.table({ ...rows, all });
  return records;
}
