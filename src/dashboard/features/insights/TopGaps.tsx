import { Button, Paper, SimpleGrid, Text } from '@mantine/core';
import { IconArrowRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { plural } from '../../lib/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { useGaps } from './queries.ts';

/** The three biggest gaps. Nothing shows while there are none. */
export function TopGaps(): ReactNode {
  const { data, error, refetch } = useGaps('open');
  if (!data) return <Problem title="Failed to load the gaps" error={error} onRetry={() => refetch()} />;
  if (data.gaps.length === 0) return null;

  const all = (
    <Button component={Link} to="/gaps" variant="light" rightSection={<IconArrowRight size={16} />}>
      See {plural(data.totals.open, 'gap')}
    </Button>
  );
  return (
    <Panel
      title="What to Write Next"
      description="Still without a good answer, whenever they were asked."
      actions={all}
    >
      <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="xs">
        {data.gaps.slice(0, 3).map(({ id, question, count }) => (
          <Paper
            key={id}
            component={Link}
            to={`/gaps?gap=${id}`}
            bg="var(--page)"
            c="inherit"
            radius="md"
            px="md"
            py="sm"
          >
            <Text size="sm" fw={600} lineClamp={2} dir="auto">
              {question}
            </Text>
            <Text size="sm" c="dimmed">
              {plural(count, 'visitor')}
            </Text>
          </Paper>
        ))}
      </SimpleGrid>
    </Panel>
  );
}
