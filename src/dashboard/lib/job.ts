import { skipToken, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Job, JobStarted } from '../../contract/jobs.ts';
import { useAction } from './action.ts';
import { api, messageOf } from './api.ts';

const POLL_MS = 400;

export interface FollowedJob<Input, Result> {
  start(input: Input): void;
  cancel(): void;
  /** Cancels the job if it is still under way. */
  abandon(): void;
  /** Forgets the ended job and its error. */
  reset(): void;
  running: boolean;
  job: Job<Result> | undefined;
  error: string | undefined;
}

interface Options<Result> {
  /** The job's name. If one is already under way, as after a reload, it is followed. */
  resume?: string;
  onEnd?(job: Job<Result>): void;
}

function isActive(job: Job | undefined): boolean {
  return !job || job.state === 'queued' || job.state === 'running';
}

/** Starts a job on the server and follows it to its end. */
export function useJob<Result, Input = void>(
  begin: (input: Input) => Promise<JobStarted>,
  { resume, onEnd }: Options<Result> = {},
): FollowedJob<Input, Result> {
  const [id, setId] = useState<string>();
  const starting = useAction(begin, { inlineError: true, onSuccess: ({ jobId }) => setId(jobId) });
  const cancelling = useAction(() => api.post(`/api/jobs/${id}/cancel`));
  const { data: job, error } = useQuery({
    queryKey: ['job', id],
    queryFn: id ? () => api.get<Job<Result>>(`/api/jobs/${id}`) : skipToken,
    refetchInterval: ({ state }) => isActive(state.data) && (state.error ? 10 * POLL_MS : POLL_MS),
    refetchIntervalInBackground: true,
  });

  useEffect(() => {
    if (!resume) return;
    api.get<Job[]>('/api/jobs').then(
      (jobs) => setId((known) => known ?? jobs.find(({ name }) => name === resume)?.id),
      // The screen's own data fails for the same reason, and says so.
      () => {},
    );
  }, [resume]);

  const ended = !isActive(job);
  const reportEnd = useEffectEvent(() => job && onEnd?.(job));
  useEffect(() => {
    if (ended) reportEnd();
  }, [ended]);

  const running = starting.isPending || (id !== undefined && !ended);
  const failure = starting.error ?? error;
  return {
    start(input) {
      setId(undefined);
      starting.mutate(input);
    },
    cancel: () => cancelling.mutate(),
    abandon() {
      if (running && job) cancelling.mutate();
    },
    reset() {
      setId(undefined);
      starting.reset();
    },
    running,
    job,
    error: failure ? messageOf(failure) : job?.error,
  };
}

/** A job that starts with the dialog that shows it. */
export function useJobAtOnce<Result>(begin: () => Promise<JobStarted>): FollowedJob<void, Result> {
  const followed = useJob<Result>(begin);
  const started = useRef(false);
  useEffect(() => {
    if (!started.current) followed.start();
    started.current = true;
  });
  return followed;
}
