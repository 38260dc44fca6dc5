import { notifyManager, QueryClient } from '@tanstack/react-query';
import { ApiError } from './api.ts';

const WORTH_RETRYING = ['unreachable', 'unavailable'];

// By default a change reaches the screen on a timer, which the next key or click can beat and then undo.
notifyManager.setScheduler(queueMicrotask);

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // Askwell may well run on this very computer, where the browser's "offline" means nothing.
      networkMode: 'always',
      retry: (failures, error) =>
        failures < 2 && error instanceof ApiError && WORTH_RETRYING.includes(error.code),
    },
    mutations: { networkMode: 'always' },
  },
});

/** Loads again every query whose key starts with one of the topics, such as `faqs`, `cards` or `settings`. */
export async function refresh(...topics: string[]): Promise<void> {
  await Promise.all(topics.map((topic) => queryClient.invalidateQueries({ queryKey: [topic] })));
}
