import type { SiteScope } from '../access/scope.ts';
import type { Deps } from '../wiring/deps.ts';

export type Nothing = Record<string, never>;

/**
 * Every job by name, with its payload. Those listed here are queued by one feature and run by a later one; a
 * feature adds the jobs that it keeps to itself in its `feature.ts`.
 */
export interface JobPayloads {
  'summarize-cards': Nothing;
  'check-stale': Nothing;
  'note-gaps': Nothing;
}
export type JobName = keyof JobPayloads;

export interface JobRun<Name extends JobName = JobName> {
  scope: SiteScope;
  payload: JobPayloads[Name];
  /** Aborts when the job is cancelled, the lease is lost or the process stops. */
  signal: AbortSignal;
  /** A `partial` result stays visible if the job then fails or is cancelled. */
  progress(done: number, total: number, partial?: unknown): Promise<void>;
  /** A transaction that commits only while this run still holds the job's lease. */
  write<T>(work: (deps: Deps) => Promise<T>): Promise<T>;
}

/** After a crash a handler runs again from its start, so it must skip what it has already written. */
export type JobHandlers = { [Name in JobName]: (run: JobRun<Name>) => Promise<unknown> };
