import { bert } from './bert.ts';
import { deberta } from './deberta.ts';
import type { Architecture } from './layer.ts';
import { modernBert } from './modern-bert.ts';

/** By the `model_type` of `config.json`. */
export const ARCHITECTURES: Record<string, Architecture> = {
  bert,
  roberta: bert,
  'xlm-roberta': bert,
  'deberta-v2': deberta,
  modernbert: modernBert,
};
