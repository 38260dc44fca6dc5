import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Readability } from '@mozilla/readability';
import { JSDOM, VirtualConsole } from 'jsdom';
import { decodeHtml } from '../../src/server/engine/reading/decode.ts';
import { readDocument } from '../../src/server/engine/reading/documents/document.ts';
import { collapseSpace, htmlToText } from '../../src/server/engine/reading/plain-text.ts';
import type { Source } from '../../src/server/engine/reading/source.ts';
import { readFaqs } from '../../src/server/features/transfer/read-faqs.ts';
import { errorMessage } from '../../src/server/platform/errors/errors.ts';
import { figure, mean, overlap } from './scores.ts';

interface Expected {
  file: string;
  url?: string;
  text?: string;
  with?: string[];
  without?: string[];
  items?: { question: string; answer: string | null }[];
}
type Case = Expected & { source: Source };

export function load(folder: string): Case[] {
  const list = join(folder, 'expected.jsonl');
  const lines = existsSync(list) ? readFileSync(list, 'utf8').trim().split('\n') : [];
  return lines.map((line) => {
    const expected: Expected = JSON.parse(line);
    const bytes = readFileSync(join(folder, expected.file));
    return { ...expected, source: { bytes, name: basename(expected.file), url: expected.url } };
  });
}

function row({ source }: Case, result: string): void {
  console.log(`  ${source.name.padEnd(48)} ${result}`);
}

function textOf(page: Case): Promise<string> {
  return readDocument(page.source).then(
    ({ text }) => text,
    (error: unknown) => {
      row(page, `refused: ${errorMessage(error)}`);
      return '';
    },
  );
}

export async function measureText(cases: Case[]): Promise<string> {
  const scores: number[] = [];
  let empty = 0;
  for (const page of cases) {
    const text = await textOf(page);
    if (!page.text) continue;
    const { precision, recall, f1 } = overlap(text, page.text);
    row(page, `F1 ${figure(f1)}  precision ${figure(precision)}  recall ${figure(recall)}`);
    scores.push(f1);
    if (!text) empty++;
  }
  return `mean F1 ${figure(mean(scores))} over ${scores.length} with text; ${empty} came back empty`;
}

/** Readability gives a page's title apart from its content, so the better of the two readings counts. */
function readabilityScore({ source, text = '' }: Case): number {
  const { window } = new JSDOM(decodeHtml(source.bytes), { virtualConsole: new VirtualConsole() });
  const article = new Readability(window.document).parse();
  const content = htmlToText(article?.content ?? '');
  return Math.max(overlap(content, text).f1, overlap(`${article?.title} ${content}`, text).f1);
}

export async function measureAgainstReadability(cases: Case[]): Promise<string> {
  return `${await measureText(cases)}; Readability ${figure(mean(cases.map(readabilityScore)))}`;
}

export async function measureSnippets(cases: Case[]): Promise<string> {
  const total = { kept: 0, wanted: 0, leaked: 0, unwanted: 0 };
  for (const page of cases) {
    const text = collapseSpace(await textOf(page));
    const count = (snippets: string[] = []): number =>
      snippets.filter((snippet) => text.includes(collapseSpace(snippet))).length;
    row(page, `${count(page.with)} of ${page.with?.length} intact, ${count(page.without)} unwanted`);
    total.kept += count(page.with);
    total.wanted += page.with?.length ?? 0;
    total.leaked += count(page.without);
    total.unwanted += page.without?.length ?? 0;
  }
  return `${total.kept} of ${total.wanted} snippets intact; ${total.leaked} of ${total.unwanted} unwanted ones present`;
}

/** A found FAQ is right if its question has F1 0.8 with an expected one, and its answer 0.7 with that one's. */
export async function measureFaqs(cases: Case[]): Promise<string> {
  const total = { right: 0, found: 0, expected: 0 };
  for (const page of cases) {
    const { faqs } = await readFaqs(page.source).catch(() => ({ faqs: [] }));
    const items = page.items ?? [];
    const right = items.filter((item) =>
      faqs.some(({ question, answer }) => {
        // Expected Markdown still holds the targets of its links.
        const expected = item.answer?.replace(/\]\([^)]*\)/g, '');
        const sameAnswer = expected ? overlap(htmlToText(answer ?? ''), expected).f1 >= 0.7 : !answer;
        return sameAnswer && overlap(question, item.question).f1 >= 0.8;
      }),
    ).length;
    row(page, `${right} right of ${items.length} expected, ${faqs.length} found`);
    total.right += right;
    total.found += faqs.length;
    total.expected += items.length;
  }
  const { right, found, expected } = total;
  return `recall ${figure(right / expected)} (${right} of ${expected}), precision ${figure(right / found)} (${right} of ${found})`;
}
