import { Button, Checkbox, Radio, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { type ReactNode, useId, useState } from 'react';
import { DELIVERY_TITLES, WEBHOOK_EVENTS } from '../../../contract/webhook-events.ts';
import type { CreatedWebhook } from '../../../contract/webhooks.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { Snippet } from '../settings/Snippet.tsx';

function SecretDialog({ secret, onClose }: { secret: string; onClose(): void }): ReactNode {
  return (
    <Dialog
      title="Copy the secret"
      size="lg"
      onClose={onClose}
      actions={<Button onClick={onClose}>Done</Button>}
    >
      <Stack>
        <Text>It is shown only now.</Text>
        <Snippet
          title="Secret"
          text="With it, your program checks that a delivery is Askwell's."
          code={secret}
        />
      </Stack>
    </Dialog>
  );
}

export function NewWebhookDialog({ onClose }: { onClose(): void }): ReactNode {
  const formId = useId();
  const [url, setUrl] = useInputState('');
  const [format, setFormat] = useState('slack');
  const [events, setEvents] = useState(['message.received', 'gap.opened']);
  const adding = useAction(() => api.post<CreatedWebhook>('/api/webhooks', { url, format, events }), {
    refresh: ['webhooks'],
    inlineError: true,
    // A team's chat has no use for the secret.
    onSuccess: (added) => added.format === 'slack' && onClose(),
  });

  if (adding.data?.format === 'json') return <SecretDialog secret={adding.data.secret} onClose={onClose} />;
  const actions = (
    <>
      <Button variant="default" onClick={onClose}>
        Cancel
      </Button>
      <Button type="submit" form={formId} loading={adding.isPending}>
        Add Webhook
      </Button>
    </>
  );
  return (
    <Dialog title="New webhook" size="lg" onClose={onClose} actions={actions}>
      <form
        id={formId}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          adding.mutate();
        }}
      >
        <Stack>
          <Radio.Group label="Send to" value={format} onChange={setFormat}>
            <Stack gap="xs" mt={6}>
              <Radio
                value="slack"
                label="A team chat"
                description="Slack, or one that takes Slack's webhooks."
              />
              <Radio value="json" label="A program" description="Signed JSON, as Standard Webhooks says." />
            </Stack>
          </Radio.Group>
          <TextInput
            label="Address"
            type="url"
            placeholder="https://"
            description={
              format === 'slack' && 'Your chat gives you one when you add an incoming webhook to a channel.'
            }
            data-autofocus
            autoComplete="off"
            value={url}
            onChange={setUrl}
          />
          <Problem error={adding.error} />
          <Checkbox.Group label="When" value={events} onChange={setEvents}>
            <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs" mt={6}>
              {WEBHOOK_EVENTS.map((event) => (
                <Checkbox key={event} value={event} label={DELIVERY_TITLES[event]} />
              ))}
            </SimpleGrid>
          </Checkbox.Group>
        </Stack>
      </form>
    </Dialog>
  );
}
