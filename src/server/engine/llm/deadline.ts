export interface Deadline {
  /** Aborts when the time is up, or with the caller's signal. */
  signal: AbortSignal;
  restart(): void;
  pause(): void;
  release(): void;
}

export function createDeadline(ms: number, caller?: AbortSignal): Deadline {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  let timer: NodeJS.Timeout | undefined;
  const pause = (): void => clearTimeout(timer);
  caller?.addEventListener('abort', abort);
  if (caller?.aborted) abort();
  return {
    signal: controller.signal,
    pause,
    restart() {
      pause();
      timer = setTimeout(abort, ms);
    },
    release() {
      pause();
      caller?.removeEventListener('abort', abort);
    },
  };
}
