import type { Architecture } from './layer.ts';

/** BERT, RoBERTa and XLM-RoBERTa, which most sentence-transformers models are. */
export const bert: Architecture = {
  tokenTable: 'embeddings.word_embeddings.weight',

  addPositions(state, weights, { model_type, hidden_size }) {
    const first = model_type === 'bert' ? 0 : 2;
    const places = weights.read(
      'embeddings.position_embeddings.weight',
      first,
      state.length / hidden_size,
    ).values;
    const segment = weights.read('embeddings.token_type_embeddings.weight', 0, 1).values;
    for (let at = 0; at < state.length; at++)
      state[at] = (state[at] as number) + (places[at] as number) + (segment[at % hidden_size] as number);
  },

  buildLayer({ add, apply, attend, linear, normalize }, input, number) {
    const name = `encoder.layer.${number}`;
    const state = number === 0 ? normalize(input, 'embeddings.LayerNorm') : input;
    const project = (part: string): string => linear(state, `${name}.attention.self.${part}`);
    const attended = attend(project('query'), project('key'), project('value'));
    const mixed = normalize(
      add(state, linear(attended, `${name}.attention.output.dense`)),
      `${name}.attention.output.LayerNorm`,
    );
    const widened = apply('com.microsoft:Gelu', [linear(mixed, `${name}.intermediate.dense`)]);
    return normalize(add(mixed, linear(widened, `${name}.output.dense`)), `${name}.output.LayerNorm`);
  },
};
