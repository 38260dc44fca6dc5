// Loaded into the server. On SIGUSR2 it prints the longest that its event loop was held since the signal before.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  process.on('SIGUSR2', () => {
    console.log(`stall ${Math.round(delays.max / 1e6)}`);
    delays.reset();
  });
}
