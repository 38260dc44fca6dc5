import type { BuiltInWriter } from '../writer.ts';
import { enhance } from './enhance.ts';
import { summarize } from './summary.ts';

/** Writes in the card's own words, with no language model. */
export const BUILT_IN_WRITER: BuiltInWriter = {
  kind: 'built-in',
  enhance: async (request) => enhance(request),
  summarize: async (card) => summarize(card),
};
