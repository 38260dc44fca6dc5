import { parseConfig, readEnvironment } from '../../src/server/config.ts';
import { type Embedder, loadEmbedder } from '../../src/server/engine/models/embedder.ts';
import { fetchModel } from '../../src/server/features/search/model-download.ts';
import { modelNames } from '../../src/server/features/search/models.ts';

/** The embedding model of this shell, in this process. Undefined where it is turned off. */
export async function openEmbedder(): Promise<Embedder | undefined> {
  const config = parseConfig(readEnvironment());
  const name = modelNames(config).embedder;
  return name ? loadEmbedder(await fetchModel(config, name)) : undefined;
}

export async function embedAll({ embed }: Embedder, texts: string[]): Promise<Float32Array[]> {
  const vectors: Float32Array[] = [];
  for (const text of texts) vectors.push(await embed(text));
  return vectors;
}
