import { Skeleton, Stack } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Problem } from './Problem.tsx';

export function Loading(): ReactNode {
  return (
    <Stack role="status" aria-label="Loading" gap="xs">
      <Skeleton h={64} radius="md" />
      <Skeleton h={64} radius="md" opacity={0.7} />
      <Skeleton h={64} radius="md" opacity={0.4} />
    </Stack>
  );
}

interface Props<Data> {
  query: UseQueryResult<Data>;
  /** The heading over the error, such as "Failed to load data". */
  failure?: string;
  children(data: Data): ReactNode;
}

/** The loading and error states of a query. Data that is already there stays when a refresh fails. */
export function Loaded<Data>({ query, failure, children }: Props<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.error) return <Problem title={failure} error={query.error} onRetry={() => query.refetch()} />;
  return <Loading />;
}
