import { type Architecture, MAX_TOKENS } from './layer.ts';

/** Distances fall into this many buckets each way: one each for the near half, ever wider ones beyond. */
const BUCKETS = 256;
const FARTHEST = 511;

function bucketOf(offset: number): number {
  const [near, distance] = [BUCKETS / 2, Math.abs(offset)];
  const far = near + Math.ceil((Math.log(distance / near) / Math.log(FARTHEST / near)) * (near - 1));
  return BUCKETS + Math.sign(offset) * (distance <= near ? distance : far);
}

const integers = (...values: number[]): BigInt64Array => BigInt64Array.from(values, BigInt);

/** DeBERTa V3, in which two tokens attend to each other by their content and by how far apart they are. */
export const deberta: Architecture = {
  tokenTable: 'embeddings.word_embeddings.weight',

  buildLayer({ add, apply, attend, constant, linear, matrix, normalize }, input, number, config) {
    const { hidden_size: width, num_attention_heads: heads } = config;
    const name = `encoder.layer.${number}`;
    const state = number === 0 ? normalize(input, 'embeddings.LayerNorm') : input;
    // A short text needs only the buckets in the middle, and projecting all of them would be most of the work.
    const count = apply('Gather', [apply('Shape', [state]), constant(integers(1))]);
    const [first, last] = ['Sub', 'Add'].map((step) => apply(step, [constant(integers(BUCKETS)), count])) as [
      string,
      string,
    ];
    const distances = normalize(
      apply('Slice', [matrix('encoder.rel_embeddings'), first, last]),
      'encoder.LayerNorm',
    );
    const project = (part: string, of: string): string => linear(of, `${name}.attention.self.${part}_proj`);
    const divide = (value: string, by: number): string =>
      apply('Div', [value, constant(Float32Array.of(by))]);
    const byHead = (value: string, perm: number[]): string =>
      apply('Transpose', [apply('Reshape', [value, constant(integers(1, -1, heads, width / heads))])], {
        perm,
      });
    const mirror = (value: string): string => apply('Transpose', [value], { perm: [0, 1, 3, 2] });

    const table = BigInt64Array.from({ length: MAX_TOKENS ** 2 }, (_, at) =>
      BigInt(bucketOf(Math.floor(at / MAX_TOKENS) - (at % MAX_TOKENS))),
    );
    const square = apply('Gather', [apply('Shape', [state]), constant(integers(0, 0, 1, 1))]);
    const buckets = apply('Expand', [
      apply('Slice', [
        constant(table, [1, 1, MAX_TOKENS, MAX_TOKENS]),
        constant(integers(0, 0, 0, 0)),
        square,
      ]),
      constant(integers(1, heads, 1, 1)),
    ]);
    const byDistance = (tokens: string, part: string, picked: string): string => {
      const scores = [byHead(tokens, [0, 2, 1, 3]), byHead(project(part, distances), [0, 2, 3, 1])];
      return apply('GatherElements', [apply('MatMul', scores), apply('Sub', [picked, first])], { axis: 3 });
    };

    const [query, key] = [project('query', state), project('key', state)];
    const bias = add(byDistance(query, 'key', buckets), mirror(byDistance(key, 'query', mirror(buckets))));
    // Three scores are summed where BERT has one, so each counts for less.
    const attended = attend(
      divide(query, Math.sqrt(3)),
      key,
      project('value', state),
      divide(bias, Math.sqrt((3 * width) / heads)),
    );
    const mixed = normalize(
      add(state, linear(attended, `${name}.attention.output.dense`)),
      `${name}.attention.output.LayerNorm`,
    );
    const widened = apply('com.microsoft:Gelu', [linear(mixed, `${name}.intermediate.dense`)]);
    return normalize(add(mixed, linear(widened, `${name}.output.dense`)), `${name}.output.LayerNorm`);
  },
};
