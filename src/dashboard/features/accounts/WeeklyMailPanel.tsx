import { Button, Group, Switch, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { toast } from '../../lib/toast.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useInstallation } from './session.ts';

const PATH = '/api/weekly-mail';

function Choice(): ReactNode {
  const query = useQuery({ queryKey: ['weekly-mail'], queryFn: () => api.get<{ wanted: boolean }>(PATH) });
  const choosing = useAction((wanted: boolean) => api.put(PATH, { wanted }), { refresh: ['weekly-mail'] });
  const sending = useAction(() => api.post<{ sent: boolean }>(`${PATH}/send`), {
    onSuccess: ({ sent }) =>
      toast(sent ? 'The mail is on its way.' : 'There is nothing to tell about the last seven days.'),
  });
  return (
    <Loaded query={query}>
      {({ wanted }) => (
        <Group justify="space-between" mih={30}>
          <Switch
            label="Send it to me on Mondays"
            checked={choosing.isPending ? choosing.variables : wanted}
            onChange={(event) => choosing.mutate(event.currentTarget.checked)}
          />
          {wanted && (
            <Button variant="default" size="xs" loading={sending.isPending} onClick={() => sending.mutate()}>
              Send One Now
            </Button>
          )}
        </Group>
      )}
    </Loaded>
  );
}

export function WeeklyMailPanel(): ReactNode {
  return (
    <Panel
      title="Weekly mail"
      description="What this site's visitors read, what they asked in vain, and what needs a look. A quiet week sends nothing."
    >
      {useInstallation().mail ? (
        <Choice />
      ) : (
        <Text size="sm">Mail is not set up here. Whoever runs Askwell can set it up with SMTP_URL.</Text>
      )}
    </Panel>
  );
}
