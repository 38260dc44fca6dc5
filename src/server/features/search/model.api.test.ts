import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import type { RequestListener } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { startWebsite } from '../../../../test/support/loopback.ts';
import { findEmbeddingModel } from '../../../../test/support/models.ts';
import { parseConfig } from '../../config.ts';
import { PINNED } from '../../engine/models/pinned.ts';
import { fetchModel } from './model-download.ts';

const embedder = await findEmbeddingModel('a failed download of the reranker');
const NAME = 'maker/model';

/** A hub with the small files of a BERT model, whose weights come from `sendWeights`. */
async function startHub(sendWeights: RequestListener) {
  const asked: string[] = [];
  const hub = await startWebsite((request, response) => {
    const file = request.url?.replace(`/${NAME}/resolve/main/`, '') ?? '';
    asked.push(file);
    if (file === 'model.safetensors') sendWeights(request, response);
    else if (file === 'config.json' || file === 'tokenizer.json') response.end('{"model_type": "bert"}');
    else response.writeHead(404).end();
  });
  const cache = mkdtempSync(join(tmpdir(), 'askwell-models-'));
  onTestFinished(() => hub.close().then(() => rmSync(cache, { recursive: true })));
  return { asked, cache, settings: { HF_ENDPOINT: hub.url, MODEL_CACHE_DIR: cache, EMBEDDING_MODEL: NAME } };
}

test('a model is downloaded once, also by two at a time', async () => {
  const { asked, cache, settings } = await startHub((_, response) => response.end('weights'));
  const config = parseConfig(settings);
  const [{ folder }] = await Promise.all([fetchModel(config, NAME), fetchModel(config, NAME)]);
  expect(readdirSync(folder).sort()).toEqual(['config.json', 'model.safetensors', 'tokenizer.json']);
  expect(readdirSync(join(cache, 'maker'))).toEqual(['model']);
  asked.length = 0;
  expect(await fetchModel(config, NAME)).toMatchObject({ folder });
  expect(asked).toEqual([]);
});

test('the download shows its progress; if it breaks off, words serve and nothing stays behind', async () => {
  let breakOff = () => {};
  const { cache, settings } = await startHub((_, response) => {
    response.writeHead(200, { 'content-length': 400 }).write('x'.repeat(100));
    breakOff = () => void response.destroy();
  });
  const owner = await (await startAskwell(settings)).owner();
  await owner.addFaq();
  const status = () => ok(owner.get('/api/ai/status'));
  const search = async () => (await ok(owner.get(`/api/search?publicId=${owner.publicId}&q=canada`))).results;

  await expect.poll(status).toMatchObject({ search: 'loading', downloaded: 0.25, pending: 2 });
  expect(await search()).toHaveLength(1);
  breakOff();
  await expect
    .poll(status)
    .toMatchObject({ search: 'keyword', pending: 0, searchError: expect.stringContaining('broke off') });
  expect(await search()).toHaveLength(1);
  expect(readdirSync(join(cache, 'maker'))).toEqual([]);
});

test.each([
  [404, NAME, 'neither an ONNX file'],
  [503, NAME, 'answered with error 503'],
  [200, 'maker/other', 'config.json was not found'],
  [200, './no/such/folder', 'neither a folder nor a Hugging Face name'],
])('%i for %s says: %s', async (status, name, message) => {
  const { settings } = await startHub((_, response) => response.writeHead(status).end());
  await expect(fetchModel(parseConfig(settings), name)).rejects.toThrow(message);
});

test('files that are no model are reported, and the server goes on', async () => {
  const { settings } = await startHub((_, response) => response.end('not weights'));
  const owner = await (await startAskwell(settings)).owner();
  await expect
    .poll(() => ok(owner.get('/api/ai/status')))
    .toMatchObject({ search: 'keyword', searchError: expect.stringContaining(`${NAME} cannot be used`) });
});

test('a download that breaks off goes on where it stopped', async () => {
  const ranges = [];
  const { settings } = await startHub(({ headers: { range } }, response) => {
    if (ranges.push(range) > 1) response.writeHead(206).end('weights'.slice(Number(/\d+/.exec(range))));
    else {
      response.writeHead(200, { 'content-length': 7, 'accept-ranges': 'bytes' }).write('wei');
      setTimeout(() => response.destroy(), 500);
    }
  });
  const { folder } = await fetchModel(parseConfig(settings), NAME);
  expect([readFileSync(join(folder, 'model.safetensors'), 'utf8'), ranges]).toEqual([
    'weights',
    [undefined, 'bytes=3-'],
  ]);
});

test('what killed downloads left behind is removed, and one that is under way stays', async () => {
  const { cache, settings } = await startHub((_, response) => response.writeHead(503).end());
  for (const name of ['former.partial-killed', 'other.partial-running']) {
    const folder = join(cache, 'maker', name);
    mkdirSync(join(folder, 'onnx'), { recursive: true });
    writeFileSync(join(folder, 'onnx/model.onnx'), 'wei');
    const quiet = name.endsWith('killed') ? ['onnx/model.onnx', 'onnx', ''] : ['onnx', ''];
    for (const path of quiet) utimesSync(join(folder, path), 0, 0);
  }
  const owner = await (await startAskwell(settings)).owner();
  await expect.poll(() => ok(owner.get('/api/ai/status'))).toMatchObject({ search: 'keyword' });
  expect(readdirSync(join(cache, 'maker'))).toEqual(['other.partial-running']);
});

test.skipIf(!embedder)(
  'a damaged model is fetched again at its revision, and refused if it arrives damaged',
  async () => {
    const asked = [];
    const hub = await startWebsite(({ url }, response) => response.end(String(asked.push(url))));
    const cache = mkdtempSync(join(tmpdir(), 'askwell-models-'));
    onTestFinished(() => hub.close().then(() => rmSync(cache, { recursive: true })));
    const { name, revision } = PINNED.reranker;
    mkdirSync(join(cache, name), { recursive: true });
    writeFileSync(join(cache, name, 'config.json'), 'damaged');

    const settings = {
      HF_ENDPOINT: hub.url,
      MODEL_CACHE_DIR: cache,
      EMBEDDING_MODEL: embedder,
      ANSWER_MODELS: 'on',
    };
    const owner = await (await startAskwell(settings)).owner();
    expect(await ok(owner.get('/api/ai/status'))).toMatchObject({ answering: 'loading' });
    await expect
      .poll(() => ok(owner.get('/api/ai/status')), { timeout: 50_000 })
      .toMatchObject({
        search: 'semantic',
        answering: 'off',
        answeringError: expect.stringContaining('config.json arrived damaged'),
      });
    expect(asked[0]).toBe(`/${name}/resolve/${revision}/config.json`);
    expect(readdirSync(join(cache, name, '..'))).toEqual([]);
  },
);
