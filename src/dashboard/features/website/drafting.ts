import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Job, JobStarted } from '../../../contract/jobs.ts';
import type { WebsiteDraft } from '../../../contract/transfer.ts';
import { api } from '../../lib/api.ts';
import { type FollowedJob, findLatestJob, useJob } from '../../lib/job.ts';
import { refresh } from '../../lib/query-client.ts';

const JOB = 'draft-website';

export interface Drafting extends FollowedJob<string, WebsiteDraft> {
  /** As the owner typed it, or after a reload as the job has it. */
  address: string;
}

/** From a website's address to drafts, as one job. How it ended is shown until the owner dismisses it. */
export function useDrafting(): Drafting {
  const [typed, setTyped] = useState<string>();
  const followed = useJob<WebsiteDraft, string>(
    (url) => api.post<JobStarted>('/api/website/draft', { url, weekly: true }),
    { resume: JOB, recall: () => true, onEnd: () => refresh('cards', 'faqs') },
  );
  const draft = followed.job?.result;
  const hasRead = followed.running && draft?.stage === 'drafting';
  useEffect(() => {
    if (hasRead) void refresh('cards');
  }, [hasRead]);

  return {
    ...followed,
    address: typed ?? draft?.url ?? '',
    start(url) {
      setTyped(url);
      followed.start(url);
    },
  };
}

/** The last run, for other screens. */
export function useLastDrafting(): UseQueryResult<Job<WebsiteDraft> | null> {
  return useQuery({ queryKey: ['jobs', JOB], queryFn: () => findLatestJob<WebsiteDraft>(JOB), gcTime: 0 });
}
