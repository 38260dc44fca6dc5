import { Alert, Anchor } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'react-router';
import { findLatestJob, isActive } from '../../lib/job.ts';
import { refresh } from '../../lib/query-client.ts';

const JOBS = ['draft-website', 'generate-faqs'];
const POLL_MS = 2000;

/** For an owner who has left the Knowledge Base meanwhile: drafting is under way, or has failed. */
export function DraftingNotice(): ReactNode {
  const { data: jobs = [] } = useQuery({
    queryKey: ['jobs', 'drafting'],
    queryFn: async () => (await Promise.all(JOBS.map(findLatestJob))).filter((job) => job !== null),
    refetchInterval: ({ state }) => state.data?.some(isActive) === true && POLL_MS,
    gcTime: 0,
  });
  const progress = jobs.find(isActive)?.done;
  // Each step of the job, and its end, may have added drafts.
  useEffect(() => {
    if (progress !== undefined) return () => void refresh('faqs');
  }, [progress]);

  const failure = jobs.find(({ state }) => state === 'failed')?.error;
  if (progress === undefined && !failure) return null;
  return (
    <Alert color={progress === undefined ? 'red' : 'gray'} role="status" py="sm">
      {progress === undefined
        ? `Drafting failed. ${failure}`
        : 'Askwell is still drafting. New drafts appear here.'}{' '}
      <Anchor component={Link} to="/knowledge" inherit c="inherit" underline="always">
        See it in the Knowledge Base
      </Anchor>
    </Alert>
  );
}
