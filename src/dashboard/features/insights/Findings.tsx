import { Button, CloseButton, Group, Loader, Stack, Text, ThemeIcon } from '@mantine/core';
import {
  type Icon,
  IconArrowUp,
  IconEyeOff,
  IconInfoCircle,
  IconLinkOff,
  IconMessageQuestion,
  IconSparkles,
  IconThumbDown,
} from '@tabler/icons-react';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Period } from '../../../contract/days.ts';
import type { Analysis, Finding } from '../../../contract/insights.ts';
import { api } from '../../lib/api.ts';
import { formatPeriod } from '../../lib/dates.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Problem } from '../../ui/Problem.tsx';

const KINDS: Record<Finding['kind'], { icon: Icon; fix?: { name: string; path: string } }> = {
  missed: { icon: IconMessageQuestion, fix: { name: 'See the gaps', path: '/gaps' } },
  gap: { icon: IconMessageQuestion, fix: { name: 'Answer it', path: '/gaps?gap=' } },
  'voted-down': { icon: IconThumbDown, fix: { name: 'Rewrite it', path: '/faq?edit=' } },
  'placed-low': { icon: IconArrowUp, fix: { name: 'Move it up', path: '/faq?open=' } },
  'never-opened': { icon: IconEyeOff, fix: { name: 'Reword it', path: '/faq?edit=' } },
  'link-unused': { icon: IconLinkOff, fix: { name: 'Edit the link', path: '/faq?edit=' } },
  advice: { icon: IconSparkles },
  note: { icon: IconInfoCircle },
};

function FindingList({ findings }: { findings: Finding[] }): ReactNode {
  return (
    <Stack component="ul" gap="sm" m={0} p={0}>
      {findings.map(({ kind, text, faqId, gapId }) => {
        const { icon: Picture, fix } = KINDS[kind];
        return (
          <Group component="li" key={`${faqId} ${text}`} gap="sm" wrap="nowrap" align="flex-start">
            <ThemeIcon variant="light" color="gray" size={28} radius="xl">
              <Picture size={16} />
            </ThemeIcon>
            <Group flex={1} miw={0} gap={6}>
              <Text size="sm" flex="1 1 20rem" miw={0} py={4}>
                {text}
              </Text>
              {fix && (
                <Button
                  component={Link}
                  to={fix.path + (gapId ?? faqId ?? '')}
                  variant="light"
                  size="xs"
                  w={108}
                  px={0}
                >
                  {fix.name}
                </Button>
              )}
            </Group>
          </Group>
        );
      })}
    </Stack>
  );
}

interface Request {
  period: Period;
  /** When Analyze Data was pressed. Nothing else repeats an analysis, which may cost a model call. */
  askedAt: number;
}

function useAnalysis({ period, askedAt }: Request, advice: boolean): UseQueryResult<Analysis> {
  return useQuery({
    queryKey: ['analysis', period, askedAt, advice],
    queryFn: () => api.post<Analysis>('/api/ai/analyze', { ...period, advice }),
    staleTime: Infinity,
  });
}

/** A model can take a minute, so its advice is asked for apart from the findings. */
function Advice(request: Request): ReactNode {
  const { data, error, isFetching, refetch } = useAnalysis(request, true);
  const problem = error ?? data?.adviceProblem;
  return (
    <Stack gap="sm" mt="lg">
      <Text component="h3" size="sm" fw={600}>
        Advice from your language model
      </Text>
      {isFetching && (
        <Group gap="sm" role="status">
          <Loader size="xs" />
          <Text size="sm" c="dimmed">
            Reading the figures...
          </Text>
        </Group>
      )}
      {!isFetching && <Problem error={problem} onRetry={() => refetch()} />}
      {data && !problem && <FindingList findings={data.findings.filter(({ kind }) => kind === 'advice')} />}
    </Stack>
  );
}

export function Findings({ onClose, ...request }: Request & { onClose(): void }): ReactNode {
  const analysis = useAnalysis(request, false);
  return (
    <Panel
      title="Analysis"
      description={formatPeriod(request.period)}
      actions={<CloseButton aria-label="Close the analysis" onClick={onClose} />}
    >
      <div aria-live="polite">
        <Loaded query={analysis} failure="Failed to analyze data">
          {({ findings, canAdvise }) => (
            <>
              <FindingList findings={findings} />
              {canAdvise && <Advice {...request} />}
            </>
          )}
        </Loaded>
      </div>
    </Panel>
  );
}
