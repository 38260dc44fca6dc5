import { Alert, Button, Group, Stack, Switch, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Webhook } from '../../../contract/webhooks.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Deliveries, useSending } from './Deliveries.tsx';

export function WebhookDialog({ webhook, onClose }: { webhook: Webhook; onClose(): void }): ReactNode {
  const { id, url, enabled, problem } = webhook;
  const path = `/api/webhooks/${id}`;
  const [asking, { open: ask, close: stopAsking }] = useDisclosure();
  const switching = useAction((enabled: boolean) => api.put(path, { enabled }), { refresh: ['webhooks'] });
  const removing = useAction(() => api.delete(path), { refresh: ['webhooks'] });
  const testing = useSending(`${path}/test`);

  const actions = (
    <>
      <Button variant="subtle" color="red" mr="auto" onClick={ask}>
        Remove
      </Button>
      <Button variant="default" onClick={onClose}>
        Close
      </Button>
    </>
  );
  return (
    <>
      <Dialog title="Webhook" size="lg" onClose={onClose} actions={actions}>
        <Stack>
          <Text size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
            {url}
          </Text>
          {problem && !enabled && (
            <Alert color="yellow" icon={<IconAlertTriangle />}>
              Askwell switched this webhook off: {problem} Switch it on to send what is waiting.
            </Alert>
          )}
          <Group justify="space-between">
            <Switch
              label="Send events"
              checked={switching.isPending ? switching.variables : enabled}
              onChange={(event) => switching.mutate(event.currentTarget.checked)}
            />
            <Button size="xs" loading={testing.isPending} onClick={() => testing.mutate()}>
              Send a Test
            </Button>
          </Group>
          <Deliveries webhook={webhook} />
        </Stack>
      </Dialog>
      {asking && (
        <Confirm
          message="Remove this webhook?"
          note="Deliveries that are waiting will not be sent."
          busy={removing.isPending}
          onYes={() => removing.mutate()}
          onNo={stopAsking}
        />
      )}
    </>
  );
}
