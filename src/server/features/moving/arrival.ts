import type { NewFaq } from '../../../contract/faqs.ts';
import type { ImportResult } from '../../../contract/moving.ts';
import type { Article } from '../../engine/reading/articles/article.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import type { OwnSite } from './own-archive/read.ts';

/** A job, or the command that does the same work by itself. */
export type ImportRun = Omit<JobRun, 'payload'>;

export interface ArrivingArticle extends Article {
  /** What only Askwell's own archive knows of an FAQ. */
  own?: Omit<NewFaq, 'question' | 'answer' | 'status'>;
}

/** Articles on their way in, wherever they were read. */
export interface Arrival {
  /** Stays the same when the job runs again after a crash. */
  id: string;
  /** The archive's file name or the help centre's address, for the report. */
  name: string;
  articles: ArrivingArticle[];
  notes: string[];
  own?: OwnSite;
  /** Gives one of the articles' `pictures`. Those that their HTML shows by a web address are fetched. */
  readPicture(path: string): Promise<Buffer>;
}

export function reportStage(
  run: ImportRun,
  stage: ImportResult['stage'],
  done: number,
  total: number,
): Promise<void> {
  return run.progress(done, total, { stage, ids: [], proposedIds: [], warnings: [] } satisfies ImportResult);
}
