import { z } from 'zod';
import { CONFIG_FILE, POOLING_FILE, readJson } from './files.ts';

// A setting that we cannot follow is refused by name: a model that ran without it would give plausible nonsense.

const count = z.int().positive();
const activation = z.enum(['gelu', 'gelu_new', 'gelu_pytorch_tanh']);
const rope = z
  .object({ rope_type: z.literal('default').optional(), rope_theta: z.number().optional() })
  .nullish();

/** Transformers 5 writes `layer_types` and `rope_parameters`, in place of the three settings before them. */
const modelConfig = z.object({
  model_type: z.string(),
  hidden_size: count,
  intermediate_size: count,
  num_attention_heads: count,
  num_hidden_layers: count,
  layer_norm_eps: z.number().optional(),
  hidden_act: activation.optional(),
  hidden_activation: activation.or(z.literal('silu')).optional(),
  position_embedding_type: z.enum(['absolute', 'sans_pos']).optional(),
  norm_eps: z.number().optional(),
  local_attention: count.default(128),
  global_attn_every_n_layers: count.default(3),
  global_rope_theta: z.number().default(160_000),
  local_rope_theta: z.number().nullable().default(10_000),
  layer_types: z.array(z.enum(['full_attention', 'sliding_attention'])).nullish(),
  rope_parameters: z.strictObject({ full_attention: rope, sliding_attention: rope }).nullish(),
  rope_scaling: z.null().optional(),
});

/** The parts of `config.json` that shape a model. */
export type ModelConfig = z.infer<typeof modelConfig>;

const unused = z.literal(false).optional();
const poolingMode = z.enum(['mean', 'cls']);
const poolingConfig = z.object({
  pooling_mode: poolingMode.or(z.tuple([poolingMode])).nullish(),
  pooling_mode_cls_token: z.boolean().optional(),
  pooling_mode_max_tokens: unused,
  pooling_mode_weightedmean_tokens: unused,
  pooling_mode_lasttoken: unused,
});

function readSettings<T>(folder: string, file: string, schema: z.ZodType<T>): T {
  const { data, error } = schema.safeParse(readJson(folder, file), { reportInput: true });
  if (!error) return data;
  const [{ path, input }] = error.issues as [z.core.$ZodIssue];
  const name = path.join('.');
  throw new Error(
    input === undefined
      ? `its ${file} has no ${name}`
      : `its ${file} sets ${name} to ${JSON.stringify(input)}, which Askwell does not support`,
  );
}

export function readModelConfig(folder: string): ModelConfig {
  return readSettings(folder, CONFIG_FILE, modelConfig);
}

/** Whether a text's vector is the mean of its tokens' states, or that of its first token. */
export function readPooling(folder: string): z.infer<typeof poolingMode> {
  const { pooling_mode, pooling_mode_cls_token } = readSettings(folder, POOLING_FILE, poolingConfig);
  return [pooling_mode].flat()[0] ?? (pooling_mode_cls_token ? 'cls' : 'mean');
}
