import type { Deps } from '../../platform/deps.ts';

export interface Search {
  stop(): Promise<void>;
}

export function createSearch(_deps: Deps): Search {
  return { stop: async () => {} };
}
