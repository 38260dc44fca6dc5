import type { ModelConfig } from './config.ts';
import { type Architecture, DISTANCES, type Layer, MAX_TOKENS } from './layer.ts';

function attentionOf(config: ModelConfig, number: number): { isGlobal: boolean; theta: number } {
  const byCount = number % config.global_attn_every_n_layers === 0 ? 'full_attention' : 'sliding_attention';
  const type = config.layer_types?.[number] ?? byCount;
  const isGlobal = type === 'full_attention';
  const named = (!isGlobal && config.local_rope_theta) || config.global_rope_theta;
  return { isGlobal, theta: config.rope_parameters?.[type]?.rope_theta ?? named };
}

/** Turns each pair of dimensions by an angle that grows with the token's place. */
function rotation({ apply, constant }: Layer, theta: number, config: ModelConfig): (input: string) => string {
  const pairs = config.hidden_size / config.num_attention_heads / 2;
  const angles = Array.from(
    { length: MAX_TOKENS * pairs },
    (_, at) => Math.floor(at / pairs) / theta ** ((at % pairs) / pairs),
  );
  const tables = [Math.cos, Math.sin].map((wave) =>
    constant(Float32Array.from(angles, wave), [MAX_TOKENS, pairs]),
  );
  const firstPlace = constant(BigInt64Array.of(0n));
  return (input) => apply('com.microsoft:RotaryEmbedding', [input, firstPlace, ...tables]);
}

/** Hides from each token those outside its window. */
function windowBias({ apply, constant, input }: Layer, { local_attention }: ModelConfig): string {
  const beyond = apply('Relu', [
    apply('Sub', [input(DISTANCES), constant(Float32Array.of(local_attention / 2))]),
  ]);
  return apply('Mul', [beyond, constant(Float32Array.of(-10_000))]);
}

export const modernBert: Architecture = {
  tokenTable: 'embeddings.tok_embeddings.weight',

  buildLayer(layer, input, number, config) {
    const { add, apply, attend, linear, normalize } = layer;
    const { hidden_size: width, intermediate_size: wide } = config;
    const name = `layers.${number}`;
    const { isGlobal, theta } = attentionOf(config, number);

    const normal = normalize(input, number === 0 ? 'embeddings.norm' : `${name}.attn_norm`);
    const project = (part: number): string => linear(normal, `${name}.attn.Wqkv`, part * width, width);
    const rotate = rotation(layer, theta, config);
    const bias = isGlobal ? undefined : windowBias(layer, config);
    const attended = attend(rotate(project(0)), rotate(project(1)), project(2), bias);
    const mixed = add(number === 0 ? normal : input, linear(attended, `${name}.attn.Wo`));

    const narrow = normalize(mixed, `${name}.mlp_norm`);
    const widen = (part: number): string => linear(narrow, `${name}.mlp.Wi`, part * wide, wide);
    const activated =
      config.hidden_activation === 'silu'
        ? apply('com.microsoft:QuickGelu', [widen(0)], { alpha: { float: 1 } })
        : apply('com.microsoft:Gelu', [widen(0)]);
    const output = add(mixed, linear(apply('Mul', [activated, widen(1)]), `${name}.mlp.Wo`));
    return number === config.num_hidden_layers - 1 ? normalize(output, 'final_norm') : output;
  },
};
