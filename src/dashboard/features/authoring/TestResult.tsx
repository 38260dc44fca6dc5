import { Alert } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { ConnectionTest } from '../../../contract/authoring.ts';
import type { Action } from '../../lib/action.ts';
import { bringIntoView, Problem } from '../../ui/Problem.tsx';

export function TestResult({ test: { data, error } }: { test: Action<void, ConnectionTest> }): ReactNode {
  if (!data?.ok) return <Problem error={error ?? data?.message} />;
  return (
    <Alert ref={bringIntoView} color="green" icon={<IconCircleCheck />}>
      {data.message}
    </Alert>
  );
}
