import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findModel } from '../../../../test/support/models.ts';
import { readJson, TOKENIZER_FILE } from './files.ts';
import { PINNED } from './pinned.ts';
import { keptLayer } from './quantised.ts';
import { loadReader } from './reader.ts';
import { loadReranker } from './reranker.ts';
import { createUnigram } from './unigram.ts';

const reranker = await findModel('the reranker', PINNED.reranker.name);
const reader = await findModel('the reader', PINNED.reader.name);
const DOGS = 'Dogs are welcome in the café. Biscuits for them cost €1.50 at the counter.';

test('the models that every installation gets download in under 1.3 GB', () => {
  const { checker: _, ...always } = PINNED;
  expect(Object.values(always).reduce((sum, { megabytes }) => sum + megabytes, 0)).toBeLessThan(1300);
});

test.skipIf(!reranker)('words are cut as the library cuts them', () => {
  const json = readJson(reranker.folder, TOKENIZER_FILE);
  const [own, library] = [createUnigram(json.model), new Tokenizer(json, {})];
  for (const text of [
    DOGS,
    'Öffnungszeiten: Mo–Fr 9–17 Uhr',
    '送料は５００円です。',
    'كم تكلفة الشحن؟',
    'a 𓀀𓀁 b',
    ' ',
  ])
    expect(own(text)).toEqual(library.encode(text, { add_special_tokens: false }).ids);
});

test.skipIf(!reranker)(
  'the reranker prefers what answers, across languages, and takes any length',
  async () => {
    const rerank = await loadReranker(reranker);
    const scoreOf = async (text: string) => (await rerank('Was kosten Hundekekse?', text)).score;
    expect(await scoreOf(DOGS)).toBeGreaterThan((await scoreOf('We open at nine.')) + 3);
    expect(await scoreOf('退款'.repeat(5000))).toBeLessThan(0);
    expect([...(await rerank('', DOGS)).impression].every(Number.isFinite)).toBe(true);
  },
);

test.skipIf(!reader)('the reader finds the words that answer, or none', async () => {
  const read = await loadReader(reader);
  const { margin, start, end } = await read('How much are dog biscuits?', DOGS);
  expect([margin > 0, DOGS.slice(start, end).trim()]).toEqual([true, '€1.50']);
  expect((await read('When do you close?', DOGS)).margin).toBeLessThan(0);
});

test('a layer is quantised once, and again if its file is damaged', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'askwell-layers-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'model', 'layer-0');
  const build = vi.fn(() => Buffer.from('layer'));
  await keptLayer(path, build);
  expect([String(await keptLayer(path, build)), build.mock.calls.length]).toEqual(['layer', 1]);
  writeFileSync(path, readFileSync(path).subarray(0, -1));
  expect([String(await keptLayer(path, build)), build.mock.calls.length]).toEqual(['layer', 2]);
});
