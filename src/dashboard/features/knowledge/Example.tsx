import { Alert, Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { toast } from '../../lib/toast.tsx';
import { Confirm } from '../../ui/Confirm.tsx';

export function LoadExampleButton(): ReactNode {
  const load = useAction(() => api.post('/api/example'), { refresh: ['cards'] });
  return (
    <Button variant="default" loading={load.isPending} onClick={() => load.mutate()}>
      Try an example business
    </Button>
  );
}

export function ExampleNotice(): ReactNode {
  const [asking, setAsking] = useState(false);
  const remove = useAction(() => api.delete<{ message: string }>('/api/example'), {
    refresh: ['cards', 'faqs'],
    onSuccess: ({ message }) => toast(message),
  });
  return (
    <Alert color="blue" role="note" py="sm">
      <Group justify="space-between" gap="xs">
        The cards marked Example describe a made-up business, for trying things out.
        <Button variant="default" size="xs" onClick={() => setAsking(true)}>
          Remove the example
        </Button>
      </Group>
      {asking && (
        <Confirm
          message="Remove the example's cards and all FAQs made from them?"
          note="Your own cards and FAQs stay."
          busy={remove.isPending}
          onYes={() => remove.mutate()}
          onNo={() => setAsking(false)}
        />
      )}
    </Alert>
  );
}
