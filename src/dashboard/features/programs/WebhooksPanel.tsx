import { Badge, Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { DELIVERY_TITLES } from '../../../contract/webhook-events.ts';
import type { Webhook } from '../../../contract/webhooks.ts';
import { api } from '../../lib/api.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Row, Rows } from '../accounts/Row.tsx';
import { NewWebhookDialog } from './NewWebhookDialog.tsx';
import { WebhookDialog } from './WebhookDialog.tsx';

function WebhookRow(webhook: Webhook): ReactNode {
  const [shown, { open, close }] = useDisclosure();
  const { url, events, enabled, problem } = webhook;
  const { host } = new URL(url);
  return (
    <Row name={host} note={events.map((event) => DELIVERY_TITLES[event]).join(' · ')}>
      {(problem || !enabled) && (
        <Badge variant="light" color={problem ? 'red' : 'gray'}>
          {enabled ? 'Failing' : 'Switched off'}
        </Badge>
      )}
      <Button variant="default" size="xs" aria-label={`Details of ${host}`} onClick={open}>
        Details
      </Button>
      {shown && <WebhookDialog webhook={webhook} onClose={close} />}
    </Row>
  );
}

export function WebhooksPanel(): ReactNode {
  const [adding, { open, close }] = useDisclosure();
  const query = useQuery({
    queryKey: ['webhooks'],
    queryFn: () => api.get<{ webhooks: Webhook[] }>('/api/webhooks'),
  });
  return (
    <Panel
      title="Webhooks"
      description="A webhook tells your team's chat, or a program of your own, when something happens here."
      actions={<Button onClick={open}>New Webhook</Button>}
    >
      <Loaded query={query}>
        {({ webhooks }) =>
          webhooks.length === 0 ? (
            <Text size="sm" c="dimmed">
              No webhooks yet. Add one to see visitors' messages and unanswered questions in Slack.
            </Text>
          ) : (
            <Rows>
              {webhooks.map((webhook) => (
                <WebhookRow key={webhook.id} {...webhook} />
              ))}
            </Rows>
          )
        }
      </Loaded>
      {adding && <NewWebhookDialog onClose={close} />}
    </Panel>
  );
}
