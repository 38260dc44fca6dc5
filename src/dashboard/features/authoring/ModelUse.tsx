import { Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ConnectionState } from '../../../contract/authoring.ts';
import { formatCount } from '../../../contract/limits.ts';

export function ModelUse({ state: { callsToday, dailyCalls } }: { state: ConnectionState }): ReactNode {
  const percent = dailyCalls > 0 ? Math.min(100, (100 * callsToday) / dailyCalls) : 100;
  return (
    <Stack gap={6}>
      <Text size="sm" c="dimmed">
        {formatCount(callsToday)} of {formatCount(dailyCalls)} calls used today, by all pages together. The
        count starts again at midnight UTC.
      </Text>
      <Progress
        aria-label="Calls used today"
        size="sm"
        value={percent}
        color={percent < 90 ? 'brand' : 'yellow'}
      />
    </Stack>
  );
}
