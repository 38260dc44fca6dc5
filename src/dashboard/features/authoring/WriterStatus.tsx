import { Box, Button, Group, Paper, Progress, Stack, Text, ThemeIcon } from '@mantine/core';
import { type Icon, IconChecks, IconPencil, IconSearch, IconSparkles } from '@tabler/icons-react';
import { type ReactNode, Suspense, useState } from 'react';
import type { AiStatus, ConnectionTest } from '../../../contract/authoring.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { lazily } from '../../lib/chunks.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { describeChecking, describeSearch, type StatusLine } from './model-status.ts';
import { useAiStatus } from './queries.ts';
import { TestResult } from './TestResult.tsx';

const ModelModal = lazily(async () => (await import('./ModelModal.tsx')).ModelModal);

function Part({
  icon: Picture,
  title,
  text,
  loaded,
  children,
}: StatusLine & {
  icon: Icon;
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
        {loaded !== undefined && (
          <Progress aria-label={title} mt={8} size="sm" animated value={100 * loaded} />
        )}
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

/** Says which writer, search and checks are in use, and how to connect a language model. */
export function WriterStatus(): ReactNode {
  const [connecting, setConnecting] = useState(false);
  const test = useAction(() => api.post<ConnectionTest>('/api/ai/test-connection'), { inlineError: true });
  const query = useAiStatus();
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
                  {status.writer === 'llm' && !status.modelProblem && (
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
              <Part icon={IconSearch} {...describeSearch(status)} />
              <Part icon={IconChecks} {...describeChecking(status)} />
            </Group>
            {status.modelProblem ? <Problem error={status.modelProblem} /> : <TestResult test={test} />}
          </Stack>
          <Suspense>{connecting && <ModelModal onClose={() => setConnecting(false)} />}</Suspense>
        </Paper>
      )}
    </Loaded>
  );
}
