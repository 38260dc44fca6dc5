import { bert } from './bert.ts';
import type { Architecture } from './layer.ts';
import { modernBert } from './modern-bert.ts';

/** By the `model_type` of `config.json`. */
export const ARCHITECTURES: Record<string, Architecture> = {
  bert,
  roberta: bert,
  'xlm-roberta': bert,
  modernbert: modernBert,
};
