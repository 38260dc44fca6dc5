import type { Log } from '../process/log.ts';
import { outsideErrand } from '../workers/errand.ts';

export interface Repeating {
  /** Runs the work now, or once more as soon as the current run ends. Resolves when that run has ended. */
  runSoon(): Promise<void>;
  stop(): Promise<void>;
}

/** Runs `work` now and then every `intervalMs`, never twice at once. A failure is logged and does not end it. */
export function repeat(log: Log, name: string, intervalMs: number, work: () => Promise<void>): Repeating {
  let last: Promise<void> = Promise.resolve();
  let waiting = false;
  let stopped = false;
  let failing = false;

  async function run(): Promise<void> {
    waiting = false;
    try {
      if (!stopped) await work();
      failing = false;
    } catch (err) {
      // An outage would otherwise write the same line every second.
      if (!failing) log.error({ err }, `${name} failed`);
      failing = true;
    }
  }

  function runSoon(): Promise<void> {
    if (!waiting) last = outsideErrand(() => last.then(run));
    waiting = true;
    return last;
  }

  const timer = setInterval(runSoon, intervalMs).unref();
  void runSoon();
  return {
    runSoon,
    stop: () => {
      stopped = true;
      clearInterval(timer);
      return last;
    },
  };
}
