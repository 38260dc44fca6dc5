import { Button, Skeleton, Stack } from '@mantine/core';
import { IconBulb } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense, useState } from 'react';
import type { Overview } from '../../../contract/analytics.ts';
import { countDays } from '../../../contract/days.ts';
import { api } from '../../lib/api.ts';
import { lazily } from '../../lib/chunks.ts';
import { formatPeriod } from '../../lib/dates.ts';
import { plural } from '../../lib/format.ts';
import { Loaded, Loading } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { ForPublishers } from '../accounts/Publishers.tsx';
import { ChatHistories } from '../chat/ChatHistories.tsx';
import { ProposalsNotice } from '../faqs/ProposalsNotice.tsx';
import { TopGaps } from '../insights/TopGaps.tsx';
import { AttentionNotice } from '../upkeep/AttentionNotice.tsx';
import classes from './analytics.module.css';
import { ExportMenu } from './ExportMenu.tsx';
import { Languages } from './Languages.tsx';
import { NextSteps } from './NextSteps.tsx';
import { PeriodPicker, usePeriodQuery } from './PeriodPicker.tsx';
import { Summary } from './Summary.tsx';
import { Tables } from './Tables.tsx';

const Findings = lazily(async () => (await import('../insights/Findings.tsx')).Findings);

export function AnalyticsScreen(): ReactNode {
  const [periodQuery] = usePeriodQuery();
  const [analyzedAt, setAnalyzedAt] = useState<number>();
  const overview = useQuery({
    queryKey: ['analytics', periodQuery],
    queryFn: () => api.get<Overview>(`/api/analytics?${periodQuery}`),
    placeholderData: keepPreviousData,
  });
  const period = overview.data?.period;

  const actions = (
    <>
      <PeriodPicker shown={period} />
      <ExportMenu periodQuery={periodQuery} />
      <Button
        leftSection={<IconBulb size={16} />}
        disabled={!period}
        onClick={() => setAnalyzedAt(Date.now())}
      >
        Analyze Data
      </Button>
    </>
  );
  const description = period
    ? `${formatPeriod(period)}, compared with the ${plural(countDays(period), 'day')} before`
    : 'What visitors read and look for';

  return (
    <Screen title="Analytics" description={description} actions={actions}>
      <ForPublishers>
        <NextSteps
          usesInPeriod={overview.data && overview.data.totals.views + overview.data.totals.chats.asked}
        />
      </ForPublishers>
      <ProposalsNotice />
      <AttentionNotice />
      {analyzedAt && period && (
        <Suspense fallback={<Loading />}>
          <Findings period={period} askedAt={analyzedAt} onClose={() => setAnalyzedAt(undefined)} />
        </Suspense>
      )}
      {overview.isPending && <Skeleton h={390} radius={12} />}
      <Loaded query={overview} failure="Failed to load data">
        {(figures) => (
          <Stack gap="lg" className={overview.isPlaceholderData ? classes.stale : undefined}>
            <Summary {...figures} reachesToday={figures.period.to >= figures.today} />
            <TopGaps />
            <Tables {...figures} />
            <Languages {...figures} />
          </Stack>
        )}
      </Loaded>
      <ChatHistories />
    </Screen>
  );
}
