import { type Checker, type Inference, loadChecker } from '../../engine/models/checker.ts';
import type { ModelPlace } from '../../engine/models/network.ts';

export const CHECKER_TASK = import.meta.url;

let checker: Promise<Checker> | undefined;

/**
 * Runs in a pooled worker, which holds the model only until it has been idle for a while. Such a worker may be
 * ended at any moment, which the native runtime would not survive.
 */
export async function infer(place: ModelPlace, premise: string, claim: string): Promise<Inference> {
  checker ??= loadChecker(place, 'WebAssembly');
  return (await checker)(premise, claim);
}
