import { Button, Container, Paper, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';

/** Opening the link changes nothing, since mail scanners open every link. */
export function UnsubscribeScreen(): ReactNode {
  useDocumentTitle('Weekly mail · Askwell');
  const { search } = useLocation();
  const stopping = useAction(() => api.post(`/unsubscribe${search}`));
  return (
    <Container size={460} py={64}>
      <Paper withBorder p="xl">
        <Stack>
          <Title order={1} size="1.375rem" aria-live="polite">
            {stopping.isSuccess ? 'The weekly mail has stopped' : 'Stop the weekly mail?'}
          </Title>
          <Text size="sm" c="dimmed">
            You can start it again at any time, under Account.
          </Text>
          {!stopping.isSuccess && (
            <Button loading={stopping.isPending} onClick={() => stopping.mutate()}>
              Unsubscribe
            </Button>
          )}
        </Stack>
      </Paper>
    </Container>
  );
}
