import type { JobStarted } from '../../../contract/jobs.ts';
import { formatBytes, LIMITS } from '../../../contract/limits.ts';
import { ApiError, api } from '../../lib/api.ts';

/** One that is too large is refused here, which spares the owner minutes of uploading. */
export async function sendArchive(file: File): Promise<JobStarted> {
  if (file.size > LIMITS.archiveBytes)
    throw new ApiError('past_limit', `An archive can have at most ${formatBytes(LIMITS.archiveBytes)}.`);
  return api.upload('/api/import/archive', file);
}
