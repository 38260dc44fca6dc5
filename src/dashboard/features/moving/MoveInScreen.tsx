import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { LatestImport } from '../../../contract/moving.ts';
import { api } from '../../lib/api.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { AddressPanel } from './AddressPanel.tsx';
import { ArchivePanel } from './ArchivePanel.tsx';
import { RedirectsPanel } from './RedirectsPanel.tsx';
import { ReportPanel } from './ReportPanel.tsx';

export function MoveInScreen(): ReactNode {
  const latest = useQuery({
    queryKey: ['faqs', 'import'],
    queryFn: () => api.get<LatestImport>('/api/imports/latest'),
  });
  return (
    <Screen
      title="Move in"
      description="Bring a whole help centre along. Each article becomes a draft, and you publish when you are ready."
    >
      <Loaded query={latest}>
        {({ report, readyIds }) => (
          <>
            <ArchivePanel again={report !== null} />
            <AddressPanel />
            {report && <ReportPanel key={report.id} report={report} readyIds={readyIds} />}
            <RedirectsPanel />
          </>
        )}
      </Loaded>
    </Screen>
  );
}
