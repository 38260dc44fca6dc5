import type { App } from '../http/app.ts';
import type { JobHandlers } from '../jobs/job.ts';

/** What a feature adds to the running server. `app.ts` wires it in. */
export interface Feature {
  routes(app: App): void | Promise<void>;
  jobs?: Partial<JobHandlers>;
  /** Runs at start-up and then once an hour, on every replica. */
  hourly?(): Promise<void>;
  /** Like `hourly`, but once a second, for work that is due at a set time. */
  timed?(): Promise<void>;
}
