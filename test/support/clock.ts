import { onTestFinished, vi } from 'vitest';

/** Stops `Date` for the current test, so that no rate-limit window ends by chance. Timers still run. */
export function stopClock() {
  vi.setSystemTime(Date.now());
  onTestFinished(() => void vi.useRealTimers());
  return { advance: (ms: number) => void vi.setSystemTime(Date.now() + ms) };
}
