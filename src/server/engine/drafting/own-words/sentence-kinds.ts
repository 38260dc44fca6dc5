import type { Models } from '../../models/models.ts';
import { dot } from '../../models/vectors.ts';
import { EXAMPLE_ANSWERS } from '../questions/examples.ts';
import { INTRODUCTIONS, STATEMENTS, TALK } from './sentence-examples.ts';

const ROUNDS = 30;
/** Keeps the line from bending to single examples. */
const STIFFNESS = 0.5;

/** Ridge regression, one example at a time. It is fitted here because the owner can choose the embedder. */
function fitDirection(like: Float32Array[], unlike: Float32Array[]): Float32Array {
  const examples = [
    ...like.map((vector) => ({ vector, target: 1, weight: 0 })),
    ...unlike.map((vector) => ({ vector, target: -1, weight: 0 })),
  ];
  let direction = new Float32Array(like[0]?.length ?? 0);
  for (let round = 0; round < ROUNDS; round++) {
    for (const example of examples) {
      const { vector, target, weight } = example;
      const step = (target - dot(direction, vector) - STIFFNESS * weight) / (1 + STIFFNESS);
      example.weight += step;
      direction = direction.map((value, at) => value + step * (vector[at] as number));
    }
  }
  return direction;
}

type SentenceKind = 'talk' | 'introduction';

const fitted = new WeakMap<Models, Record<SentenceKind, Float32Array>>();

/** How much each text is of the kind, from about -1 to 1, in any language. Undefined without a model. */
export async function rateAs(
  kind: SentenceKind,
  texts: string[],
  models: Models,
): Promise<number[] | undefined> {
  if (!fitted.has(models)) {
    const talk = await models.embed(TALK);
    const introductions = await models.embed(INTRODUCTIONS);
    const others = await models.embed([...STATEMENTS, ...Object.values(EXAMPLE_ANSWERS)]);
    if (!talk || !introductions || !others) return undefined;
    fitted.set(models, {
      talk: fitDirection(talk, [...introductions, ...others]),
      introduction: fitDirection(introductions, [...talk, ...others]),
    });
  }
  const direction = fitted.get(models)?.[kind];
  return direction && (await models.embed(texts))?.map((vector) => dot(direction, vector));
}
