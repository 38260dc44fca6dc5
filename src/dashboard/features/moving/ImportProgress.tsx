import type { ReactNode } from 'react';
import type { Job } from '../../../contract/jobs.ts';
import { formatCount } from '../../../contract/limits.ts';
import type { ImportResult } from '../../../contract/moving.ts';
import { JobProgress } from '../../ui/JobProgress.tsx';

const STAGES: Record<ImportResult['stage'], string> = {
  reading: 'Reading the articles',
  pictures: 'Copying pictures',
  articles: 'Linking the articles',
  saving: 'Saving the drafts',
  done: 'Saving the drafts',
};

function labelOf({ result, done, total }: Job<ImportResult>): string {
  const count = done < total ? `: ${formatCount(done)} of ${formatCount(total)}` : '…';
  return STAGES[result?.stage ?? 'reading'] + count;
}

interface Props {
  job: Job<ImportResult> | undefined;
  onCancel(): void;
}

export function ImportProgress({ job, onCancel }: Props): ReactNode {
  return <JobProgress label={job ? labelOf(job) : 'Sending…'} job={job} onCancel={onCancel} />;
}
