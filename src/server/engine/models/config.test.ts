import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findModel } from '../../../../test/support/models.ts';
import { temporaryFolder } from '../../../../test/support/temporary.ts';
import { readModelConfig, readPooling } from './config.ts';
import { openEncoder } from './encoder.ts';
import {
  BARE_WEIGHTS_FILE,
  CONFIG_FILE,
  checksumOfModel,
  POOLING_FILE,
  readJson,
  TOKENIZER_FILE,
} from './files.ts';
import { PINNED } from './pinned.ts';
import { dot } from './vectors.ts';

const model = await findModel('a model saved by transformers 5', PINNED.embedder.name);
const SHAPE = {
  model_type: 'bert',
  hidden_size: 8,
  intermediate_size: 8,
  num_attention_heads: 1,
  num_hidden_layers: 1,
};

async function folderWith(config: object, pooling: object = {}) {
  const folder = await temporaryFolder();
  mkdirSync(join(folder, '1_Pooling'));
  writeFileSync(join(folder, CONFIG_FILE), JSON.stringify(config));
  writeFileSync(join(folder, POOLING_FILE), JSON.stringify(pooling));
  return folder;
}

test.skipIf(!model)(
  'the default model gives the same vectors as transformers 5 saves it',
  async () => {
    const { global_rope_theta, local_rope_theta, global_attn_every_n_layers, layer_norm_eps, ...rest } =
      readJson(model.folder, CONFIG_FILE);
    const folder = await folderWith(
      {
        ...rest,
        layer_types: Array.from({ length: 12 }, (_, at) => (at % 3 ? 'sliding_attention' : 'full_attention')),
        rope_parameters: {
          full_attention: { rope_type: 'default', rope_theta: global_rope_theta },
          sliding_attention: { rope_type: 'default', rope_theta: local_rope_theta },
        },
      },
      { embedding_dimension: 384, pooling_mode: 'cls' },
    );
    for (const file of [BARE_WEIGHTS_FILE, TOKENIZER_FILE])
      symlinkSync(join(model.folder, file), join(folder, file));
    const [saved, pinned] = [
      await openEncoder({ folder, quantised: join(folder, 'quantised', 'layers') }),
      await openEncoder(model),
    ];
    const text = 'We deliver to homes and offices within five miles. '.repeat(15);
    expect(dot(await saved(text), await pinned(text))).toBeCloseTo(1, 5);
  },
  240_000,
);

test.each([
  [
    { rope_parameters: { full_attention: { rope_type: 'yarn' } } },
    {},
    'rope_parameters.full_attention.rope_type to "yarn"',
  ],
  [{ position_embedding_type: 'relative_key' }, {}, 'position_embedding_type to "relative_key"'],
  [{ hidden_act: 'relu' }, {}, 'hidden_act to "relu"'],
  [{ hidden_size: undefined }, {}, 'has no hidden_size'],
  [{}, { pooling_mode: 'lasttoken' }, 'pooling_mode to "lasttoken"'],
  [{}, { pooling_mode_max_tokens: true }, 'pooling_mode_max_tokens to true'],
])('%j with the pooling %j is refused by name', async (config, pooling, words) => {
  const folder = await folderWith({ ...SHAPE, ...config }, pooling);
  expect(() => [readModelConfig(folder), readPooling(folder)]).toThrow(words);
});

test('the same weights with another configuration or pooling are another model', async () => {
  const folders = [
    await folderWith(SHAPE),
    await folderWith(SHAPE),
    await folderWith({ ...SHAPE, layer_norm_eps: 1 }),
    await folderWith(SHAPE, { pooling_mode: 'cls' }),
  ];
  for (const folder of folders) writeFileSync(join(folder, BARE_WEIGHTS_FILE), 'weights');
  const checksums = await Promise.all(folders.map(checksumOfModel));
  expect(checksums.map((checksum) => checksums.indexOf(checksum))).toEqual([0, 0, 2, 3]);
});
