import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Job } from '../../contract/jobs.ts';

interface Props {
  label: string;
  job: Job | undefined;
  onCancel?(): void;
}

export function JobProgress({ label, job, onCancel }: Props): ReactNode {
  const { done = 0, total = 0 } = job ?? {};
  return (
    <Stack gap="xs">
      <Group justify="space-between" wrap="nowrap">
        <Text size="sm" role="status">
          {label}
        </Text>
        {onCancel && (
          <Button variant="default" size="xs" flex="none" disabled={!job} onClick={onCancel}>
            Stop
          </Button>
        )}
      </Group>
      <Progress aria-label="Progress" value={total ? Math.max(2, (100 * done) / total) : 2} animated />
    </Stack>
  );
}
