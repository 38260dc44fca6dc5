import { Badge, Box, Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { People } from '../../../contract/accounts.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { formatMoment } from '../../lib/format.ts';
import { toast } from '../../lib/toast.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { InviteForm } from './InviteForm.tsx';

function Person({ email, note, children }: { email: string; note: string; children: ReactNode }): ReactNode {
  return (
    <Group
      component="li"
      justify="space-between"
      wrap="nowrap"
      py="sm"
      style={{ borderTop: '1px solid var(--line)' }}
    >
      <Box miw={0}>
        <Text fw={500} style={{ overflowWrap: 'anywhere' }}>
          {email}
        </Text>
        <Text size="sm" c="dimmed">
          {note}
        </Text>
      </Box>
      <Box flex="none">{children}</Box>
    </Group>
  );
}

function Member({ id, email, role }: People['members'][number]): ReactNode {
  const [asking, setAsking] = useState(false);
  const removal = useAction(() => api.delete(`/api/colleagues/${id}`), {
    refresh: ['people'],
    onSuccess: () => toast(`${email} has been removed.`),
  });

  if (role === 'owner') {
    return (
      <Person email={email} note="Owner">
        <Badge variant="light">You</Badge>
      </Person>
    );
  }
  return (
    <Person email={email} note="Colleague">
      <Button variant="default" size="xs" aria-label={`Remove ${email}`} onClick={() => setAsking(true)}>
        Remove
      </Button>
      {asking && (
        <Confirm
          message={`Remove ${email}?`}
          note="They are signed out at once. What they wrote stays, and you can invite them again."
          busy={removal.isPending}
          onYes={() => removal.mutate()}
          onNo={() => setAsking(false)}
        />
      )}
    </Person>
  );
}

function Invitation({ id, email, expiresAt }: People['invitations'][number]): ReactNode {
  const withdrawal = useAction(() => api.delete(`/api/invitations/${id}`), {
    refresh: ['people'],
    onSuccess: () => toast('The invitation no longer works.'),
  });
  return (
    <Person email={email} note={`Invited. The link works until ${formatMoment(expiresAt)}.`}>
      <Button
        variant="default"
        size="xs"
        aria-label={`Withdraw the invitation of ${email}`}
        loading={withdrawal.isPending}
        onClick={() => withdrawal.mutate()}
      >
        Withdraw
      </Button>
    </Person>
  );
}

export function PeoplePanel(): ReactNode {
  const query = useQuery({ queryKey: ['people'], queryFn: () => api.get<People>('/api/people') });
  return (
    <Panel
      title="People"
      description="Colleagues edit the page and see its analytics. Only you manage people, download everything or delete the account."
    >
      <Stack>
        <InviteForm />
        <Loaded query={query}>
          {({ members, invitations }) => (
            <Box component="ul" m={0} mb={-12} p={0}>
              {members.map((member) => (
                <Member key={member.id} {...member} />
              ))}
              {invitations.map((invitation) => (
                <Invitation key={invitation.id} {...invitation} />
              ))}
            </Box>
          )}
        </Loaded>
      </Stack>
    </Panel>
  );
}
