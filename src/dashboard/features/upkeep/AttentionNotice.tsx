import { Box, Button, Group, Paper, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense, useEffect, useRef } from 'react';
import { useSearchParams } from 'react-router';
import type { FaqCounts } from '../../../contract/faqs.ts';
import type { Job } from '../../../contract/jobs.ts';
import { api } from '../../lib/api.ts';
import { lazily } from '../../lib/chunks.ts';
import { plural } from '../../lib/format.ts';
import { useRise } from '../../lib/rise.ts';
import { toastWithAction } from '../../lib/toast.tsx';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { faqsQuery } from '../answers/queries.ts';
import { useDoubts } from './doubts.ts';
import { OldDetailsNotice } from './OldDetailsNotice.tsx';
import { PagesNotice } from './PagesNotice.tsx';
import { textsOf } from './settle.ts';

const StaleModal = lazily(async () => (await import('./StaleModal.tsx')).StaleModal);

const POLL_MS = 700;

/** How many answers are stale. It follows a check that is under way, and then brings the list up to date. */
function useStaleCount(): { stale?: number; isFinal: boolean } {
  const { data, isFetching } = useQuery({
    queryKey: ['faqs', 'attention'],
    async queryFn() {
      // In this order, the count is final whenever no check is left.
      const checking = (await api.get<Job[]>('/api/jobs')).some(({ name }) => name === 'check-stale');
      return { checking, stale: (await api.get<FaqCounts>('/api/faqs/counts')).stale };
    },
    refetchInterval: ({ state }) => state.data?.checking === true && POLL_MS,
  });
  const { data: faqs, refetch } = useQuery({ ...faqsQuery, enabled: false });
  const listed = faqs?.filter((faq) => textsOf(faq, 'stale').length > 0).length;
  const isBehind = data?.checking === false && listed !== undefined && listed !== data.stale;
  useEffect(() => {
    if (isBehind) void refetch({ cancelRefetch: false });
  }, [isBehind, refetch]);
  return { stale: data?.stale, isFinal: data?.checking === false && !isFetching };
}

function headlineOf(stale: number, lookalikes: number, contradictions: number): string {
  if (stale > 0) return `${plural(stale, 'answer needs', 'answers need')} attention`;
  if (lookalikes > 0)
    return `${plural(lookalikes, 'answer mentions', 'answers mention')} something that has changed`;
  return `${plural(contradictions, 'pair')} of answers ${contradictions === 1 ? 'disagrees' : 'disagree'}`;
}

function explanationOf(stale: number, lookalikes: number, contradictions: number): string {
  const sentences = [
    stale > 0 && `Your knowledge changed, and ${stale === 1 ? 'it' : 'they'} may now be out of date.`,
    lookalikes > 0 &&
      (stale > 0
        ? `${plural(lookalikes, 'other mentions', 'others mention')} what changed.`
        : `Please check whether ${lookalikes === 1 ? 'it is' : 'they are'} still right.`),
    contradictions > 0 && 'Visitors may get two different answers to one question.',
  ];
  return sentences.filter(Boolean).join(' ');
}

function StaleNotice(): ReactNode {
  const { stale, isFinal } = useStaleCount();
  const doubts = useDoubts(isFinal);
  const counts = [stale ?? 0, doubts.lookalikes?.total ?? 0, doubts.contradictions?.total ?? 0] as const;
  const count = stale === undefined || !doubts.lookalikes ? undefined : counts[0] + counts[1];
  // The review is part of the address, so that the mail can link to it.
  const [params, setParams] = useSearchParams();
  const reviewing = params.get('review') === 'stale';
  function setReviewing(open: boolean): void {
    const next = new URLSearchParams(params);
    if (open) next.set('review', 'stale');
    else next.delete('review');
    setParams(next, { replace: true });
  }
  const headline = headlineOf(...counts);

  // The card that was just saved may be far below the notice.
  const notice = useRef<HTMLDivElement>(null);
  useRise(count, () => {
    const isAbove = (notice.current?.getBoundingClientRect().top ?? 0) < 0;
    return isAbove && !reviewing
      ? toastWithAction(`${headline}.`, 'Review', () => setReviewing(true))
      : undefined;
  });

  return (
    <>
      {counts.some(Boolean) && (
        <Paper ref={notice} p="md" bg="var(--mantine-color-yellow-light)">
          <Group justify="space-between" gap="sm">
            <Group flex="1 1 16rem" gap="sm" wrap="nowrap" align="flex-start">
              <IconAlertTriangle
                size={22}
                color="var(--mantine-color-yellow-light-color)"
                style={{ flex: 'none' }}
              />
              <Box role="status">
                <Text fw={600}>{headline}</Text>
                <Text size="sm">{explanationOf(...counts)}</Text>
              </Box>
            </Group>
            <Button color="yellow" onClick={() => setReviewing(true)}>
              {counts[0] + counts[1] > 0 ? 'Review changes' : 'Compare them'}
            </Button>
          </Group>
        </Paper>
      )}
      <OldDetailsNotice isChecked={isFinal} />
      <Suspense>{reviewing && <StaleModal onClose={() => setReviewing(false)} />}</Suspense>
    </>
  );
}

/** Says how many answers need attention, and opens their review. Nothing while none does, or for a writer. */
export function AttentionNotice(): ReactNode {
  return (
    useMayPublish() && (
      <>
        <StaleNotice />
        <PagesNotice />
      </>
    )
  );
}
