import { Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { NearMiss } from '../../../contract/chat.ts';
import { useAction } from '../../lib/action.ts';
import { toastWithUndo } from '../../lib/toast.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { ForPublishers } from '../accounts/Publishers.tsx';
import { forgetNearMiss, teachNearMiss } from './near-misses.ts';
import { useNearMisses } from './queries.ts';

/** What the owner has taught with "Nothing here answers this". It shows once there is something. */
export function NearMisses(): ReactNode {
  const { data: taught = [], error, refetch } = useNearMisses();
  const forget = useAction((nearMiss: NearMiss) => forgetNearMiss(nearMiss), {
    onSuccess: (_, { question }) =>
      toastWithUndo('The chatbot may answer this again.', () => teachNearMiss(question)),
  });
  if (taught.length === 0) return <Problem error={error} onRetry={refetch} />;

  return (
    <Paper component="section" withBorder p={{ base: 'md', sm: 'lg' }}>
      <Title order={2}>Questions that nothing answers</Title>
      <Text size="sm" c="dimmed" mt={4}>
        The chatbot won't claim to know these, or questions much like them, until you write an FAQ for one.
      </Text>
      <Stack component="ul" gap="xs" p={0} mt="md" mb={0}>
        {taught.map((nearMiss) => (
          <Group component="li" key={nearMiss.id} justify="space-between" wrap="nowrap">
            <Text dir="auto" miw={0} style={{ overflowWrap: 'anywhere' }}>
              {nearMiss.question}
            </Text>
            <ForPublishers>
              <Button
                variant="default"
                size="xs"
                flex="none"
                aria-label={`Remove “${nearMiss.question}”`}
                loading={forget.isPending && forget.variables === nearMiss}
                onClick={() => forget.mutate(nearMiss)}
              >
                Remove
              </Button>
            </ForPublishers>
          </Group>
        ))}
      </Stack>
    </Paper>
  );
}
