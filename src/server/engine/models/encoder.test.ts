import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { findModel } from '../../../../test/support/models.ts';
import { loadEmbedder } from './embedder.ts';
import { openEncoder } from './encoder.ts';
import { PINNED } from './pinned.ts';
import { dot } from './vectors.ts';

const model = await findModel('the default embedding model', PINNED.embedder.name);
const onnxModel = await findModel('a model from an ONNX file', 'Xenova/all-MiniLM-L6-v2');

// The inputs and their cosine, 0.7534, are from the model's card (IBM, Apache-2.0).
const REFERENCE = [
  'ドイツの首都はどこですか？',
  '富士山は、静岡県と山梨県にまたがる活火山で、標高3776.12 mで日本最高峰の独立峰である。',
];

describe.skipIf(!model)('the default model, built from its weights', () => {
  test('gives the published cosine, pauses at each layer and takes text of any length', async () => {
    const encode = await openEncoder(model);
    expect(Math.abs(dot(await encode(REFERENCE[0]), await encode(REFERENCE[1])) - 0.7534)).toBeLessThan(
      0.015,
    );
    let pauses = 0;
    const long = await encode('退款'.repeat(5000), async () => void pauses++);
    expect([dot(long, long), pauses]).toEqual([expect.closeTo(1), 12]);
  }, 240_000);

  test('runs on WebAssembly where the native runtime is missing', async () => {
    const script = `
      const { openEncoder } = await import('${new URL('./encoder.ts', import.meta.url)}');
      const runtime = await (await import('${new URL('./runtime.ts', import.meta.url)}')).loadRuntime();
      const encode = await openEncoder(${JSON.stringify(model)});
      const vectors = [];
      for (const text of ${JSON.stringify(REFERENCE)}) vectors.push([...(await encode(text))]);
      console.log(JSON.stringify([runtime.kind, ...vectors]));`;
    const imports = ['--import', 'tsx', '--import', './test/support/without-native-runtime.js'];
    const { stdout } = await promisify(execFile)(process.execPath, [
      ...imports,
      '--input-type=module',
      '-e',
      script,
    ]);
    const [kind, first, second] = JSON.parse(stdout);
    expect(kind).toBe('WebAssembly');
    expect(Math.abs(dot(first, second) - 0.7534)).toBeLessThan(0.015);
  }, 240_000);
});

test.skipIf(!onnxModel)('a model from an ONNX file lands on the same scale', async () => {
  const { embed, sameMeaning } = await loadEmbedder(onnxModel);
  const asked = await embed('Do you ship to Canada?');
  expect(dot(asked, await embed('Can you deliver to Canada?')) / sameMeaning).toBeGreaterThan(1);
  expect(dot(asked, await embed('Tell me a joke')) / sameMeaning).toBeLessThan(0.3);
});
