import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { parseConfig, readEnvironment } from '../../../src/server/config.ts';
import type { Judges } from '../../../src/server/engine/answering/examine.ts';
import { type Embedder, loadEmbedder } from '../../../src/server/engine/models/embedder.ts';
import type { ModelPlace } from '../../../src/server/engine/models/network.ts';
import { PINNED, type Task } from '../../../src/server/engine/models/pinned.ts';
import { loadReader } from '../../../src/server/engine/models/reader.ts';
import { loadReranker } from '../../../src/server/engine/models/reranker.ts';
import { toJudges } from '../../../src/server/engine/thread/judges.ts';
import { fetchModel } from '../../../src/server/features/search/model-download.ts';

/** The default models, with their results kept in the models' cache: the first fit takes far longer than the next. */
export async function openRememberedModels(): Promise<{ embedder: Embedder; judges: Judges }> {
  const config = parseConfig(readEnvironment());
  const placeOf = (task: Task): Promise<ModelPlace> => fetchModel(config, PINNED[task].name);
  const [embedder, englishEmbedder] = [
    await loadEmbedder(await placeOf('embedder')),
    await loadEmbedder(await placeOf('englishEmbedder')),
  ];
  const [reranker, reader] = [
    await loadReranker(await placeOf('reranker')),
    await loadReader(await placeOf('reader')),
  ];

  const db = new Sqlite(join(config.modelCacheDir, 'fit-answers.db'));
  db.exec('pragma synchronous = off; create table if not exists results (key text primary key, bytes blob)');
  const select = db.prepare<[string], Buffer>('select bytes from results where key = ?').pluck();
  const insert = db.prepare('insert or replace into results values (?, ?)');

  async function remember(
    task: Task,
    texts: string[],
    work: () => Promise<Iterable<number>>,
  ): Promise<Float32Array> {
    const key = JSON.stringify([PINNED[task].revision, ...texts]);
    const kept = select.get(key);
    if (kept) return new Float32Array(new Uint8Array(kept).buffer);
    const values = Float32Array.from(await work());
    insert.run(key, Buffer.from(values.buffer));
    return values;
  }
  const remembering = (task: Task, model: Embedder): Embedder => ({
    ...model,
    embed: (text) => remember(task, [text], () => model.embed(text)),
  });

  const judges = toJudges({
    englishEmbedder: remembering('englishEmbedder', englishEmbedder),
    async reranker(question, text) {
      const values = await remember('reranker', [question, text], () =>
        reranker(question, text).then(({ score, impression }) => [score, ...impression]),
      );
      return { score: values[0] as number, impression: values.subarray(1) };
    },
    async reader(question, text) {
      const [margin = 0, start = 0, end = 0] = await remember('reader', [question, text], () =>
        reader(question, text).then(({ margin, start, end }) => [margin, start, end]),
      );
      return { margin, start, end };
    },
  });
  return { embedder: remembering('embedder', embedder), judges: judges?.() as Judges };
}
