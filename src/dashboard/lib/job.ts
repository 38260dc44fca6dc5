import { skipToken, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Job, JobStarted } from '../../contract/jobs.ts';
import { useAction } from './action.ts';
import { api, messageOf } from './api.ts';
import { queryClient } from './query-client.ts';

const POLL_MS = 400;

export interface FollowedJob<Input, Result> {
  start(input: Input): void;
  cancel(): void;
  /** Cancels the job if it is still under way. */
  abandon(): void;
  /** Forgets the ended job and its error. */
  reset(): void;
  /** True until it is known whether there is a job to resume. */
  looking: boolean;
  running: boolean;
  job: Job<Result> | undefined;
  error: string | undefined;
}

interface Options<Result> {
  /** The job's name. If one is already under way, as after a reload, it is followed. */
  resume?: string;
  /** Whether a job of that name that ended earlier is still shown. It is then, until `reset`. */
  recall?(job: Job<Result>): boolean;
  /** Not called for a recalled job. */
  onEnd?(job: Job<Result>): void;
}

/** The newest job of this name, unless the owner has dismissed its end. */
export async function findLatestJob<Result>(name: string): Promise<Job<Result> | null> {
  return (await api.get<{ job: Job<Result> | null }>(`/api/jobs/latest?name=${name}`)).job;
}

export function isActive(job: Job | undefined): boolean {
  return !job || job.state === 'queued' || job.state === 'running';
}

/** Starts a job on the server and follows it to its end. */
export function useJob<Result, Input = void>(
  begin: (input: Input) => Promise<JobStarted>,
  { resume, recall, onEnd }: Options<Result> = {},
): FollowedJob<Input, Result> {
  const [id, setId] = useState<string>();
  const [looking, setLooking] = useState(resume !== undefined);
  const recalledId = useRef<string>(undefined);
  const starting = useAction(begin, { inlineError: true, onSuccess: ({ jobId }) => setId(jobId) });
  const cancelling = useAction(() => api.post(`/api/jobs/${id}/cancel`));
  const dismissing = useAction((ended: string) => api.post(`/api/jobs/${ended}/dismiss`));
  const { data: job, error } = useQuery({
    queryKey: ['job', id],
    queryFn: id ? () => api.get<Job<Result>>(`/api/jobs/${id}`) : skipToken,
    refetchInterval: ({ state }) => isActive(state.data) && (state.error ? 10 * POLL_MS : POLL_MS),
    refetchIntervalInBackground: true,
  });

  const takeUp = useEffectEvent((latest: Job<Result> | null) => {
    if (!latest || !(isActive(latest) || recall?.(latest))) return;
    if (!isActive(latest)) recalledId.current = latest.id;
    queryClient.setQueryData(['job', latest.id], latest);
    setId((known) => known ?? latest.id);
  });
  useEffect(() => {
    if (!resume) return;
    findLatestJob<Result>(resume)
      .then((latest) => takeUp(latest))
      // The screen's own data fails for the same reason, and says so.
      .catch(() => {})
      .finally(() => setLooking(false));
  }, [resume]);

  const ended = !isActive(job);
  const reportEnd = useEffectEvent(() => job && job.id !== recalledId.current && onEnd?.(job));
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
      if (recall && job && ended) dismissing.mutate(job.id);
      setId(undefined);
      starting.reset();
    },
    looking,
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
