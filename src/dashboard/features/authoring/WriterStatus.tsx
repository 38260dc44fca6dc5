import { Box, Button, Group, Paper, Progress, Stack, Text, ThemeIcon } from '@mantine/core';
import { type Icon, IconPencil, IconSearch, IconSparkles } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense, useState } from 'react';
import type { AiStatus, ConnectionTest } from '../../../contract/authoring.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { lazily } from '../../lib/chunks.ts';
import { plural } from '../../lib/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { aiStatusQuery } from './queries.ts';
import { TestResult } from './TestResult.tsx';

const ModelModal = lazily(async () => (await import('./ModelModal.tsx')).ModelModal);

const POLL_MS = 2000;

function Part({
  icon: Picture,
  title,
  text,
  children,
}: {
  icon: Icon;
  title: string;
  text: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <Group gap="sm" wrap="nowrap" align="flex-start" flex="1 1 18rem" miw={0}>
      <ThemeIcon variant="light" color="gray" size={32}>
        <Picture size={18} stroke={1.7} />
      </ThemeIcon>
      <Box flex={1} miw={0} style={{ overflowWrap: 'anywhere' }}>
        <Text size="sm" fw={600}>
          {title}
        </Text>
        <Text size="sm" c="dimmed">
          {text}
        </Text>
        {children}
      </Box>
    </Group>
  );
}

function describeWriter({ writer, model, managesModel }: AiStatus): {
  icon: Icon;
  title: string;
  text: string;
} {
  if (writer === 'llm')
    return {
      icon: IconSparkles,
      title: `Language model: ${model}`,
      text: 'Writes in your voice. Its facts are checked against your cards.',
    };
  const next = managesModel
    ? 'No language model is connected.'
    : "To connect a language model, ask this installation's first account.";
  return {
    icon: IconPencil,
    title: 'Built-in writer',
    text: `Answers in your documents' own words. ${next}`,
  };
}

function describeSearch({ search, pending, downloaded, searchError }: AiStatus): {
  title: string;
  text: string;
} {
  if (search === 'semantic') {
    const text =
      pending > 0
        ? `${plural(pending, 'text')} still to be read. Until then, found by words.`
        : 'Visitors find answers even when they use other words than yours.';
    return { title: 'Search by meaning', text };
  }
  if (search === 'keyword')
    return {
      title: 'Search by words only',
      text: searchError ?? 'Search by meaning is turned off on this server.',
    };
  const step =
    downloaded === null ? 'Starting its model.' : `Downloading its model, ${Math.floor(downloaded * 100)}%.`;
  return { title: 'Search by meaning is loading', text: `${step} Until then, search goes by words.` };
}

/** Says which writer and which search are in use, and how to connect a language model. */
export function WriterStatus(): ReactNode {
  const [connecting, setConnecting] = useState(false);
  const test = useAction(() => api.post<ConnectionTest>('/api/ai/test-connection'), { inlineError: true });
  const query = useQuery({
    ...aiStatusQuery,
    refetchInterval: ({ state: { data } }) =>
      (data?.search === 'loading' || (data?.search === 'semantic' && data.pending > 0)) && POLL_MS,
  });
  if (query.isPending) return null;

  return (
    <Loaded query={query}>
      {(status) => (
        <Paper component="section" aria-label="Writer and search" withBorder p="md">
          <Stack gap="sm">
            <Group align="flex-start" gap="lg">
              <Part {...describeWriter(status)}>
                <Group gap="xs" mt={8}>
                  {status.managesModel && (
                    <Button
                      variant={status.writer === 'llm' ? 'default' : 'light'}
                      size="xs"
                      px="xs"
                      onClick={() => {
                        test.reset();
                        setConnecting(true);
                      }}
                    >
                      {status.writer === 'llm' ? 'Model settings' : 'Connect a model'}
                    </Button>
                  )}
                  {status.writer === 'llm' && (
                    <Button
                      variant="default"
                      size="xs"
                      px="xs"
                      loading={test.isPending}
                      onClick={() => test.mutate()}
                    >
                      Test connection
                    </Button>
                  )}
                </Group>
              </Part>
              <Part icon={IconSearch} {...describeSearch(status)}>
                {status.search === 'loading' && (
                  <Progress
                    aria-label="Loading search by meaning"
                    mt={8}
                    size="sm"
                    animated
                    value={100 * (status.downloaded ?? 1)}
                  />
                )}
              </Part>
            </Group>
            <TestResult test={test} />
          </Stack>
          <Suspense>{connecting && <ModelModal onClose={() => setConnecting(false)} />}</Suspense>
        </Paper>
      )}
    </Loaded>
  );
}
