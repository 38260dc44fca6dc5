import { Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { JobStarted } from '../../../contract/jobs.ts';
import type { ImportResult } from '../../../contract/moving.ts';
import { api } from '../../lib/api.ts';
import { useJob } from '../../lib/job.ts';
import { refresh } from '../../lib/query-client.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { AddressForm } from '../transfer/AddressForm.tsx';
import { IMPORTED_TOPICS } from './ArchivePanel.tsx';
import { ImportProgress } from './ImportProgress.tsx';

export function AddressPanel(): ReactNode {
  const [typed, setTyped] = useState('');
  const { start, cancel, running, job, error } = useJob<ImportResult, string>(
    (url) => api.post<JobStarted>('/api/import/address', { url }),
    {
      resume: 'import-address',
      recall: ({ state }) => state === 'failed',
      onEnd: () => refresh(...IMPORTED_TOPICS),
    },
  );
  return (
    <Panel
      title="Import from an address"
      description="No archive at hand? Askwell reads a public help centre, article by article."
    >
      {running ? (
        <ImportProgress job={job} onCancel={cancel} />
      ) : (
        <Stack>
          <AddressForm
            label="Address of your help centre"
            placeholder="help.example.com"
            action="Import articles"
            initial={typed}
            onSubmit={(url) => {
              setTyped(url);
              start(url);
            }}
          />
          <Problem title="Nothing was imported" error={error} />
        </Stack>
      )}
    </Panel>
  );
}
