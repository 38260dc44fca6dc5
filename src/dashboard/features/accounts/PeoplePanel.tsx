import { Badge, Button, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { People } from '../../../contract/accounts.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { formatMoment } from '../../lib/format.ts';
import { toast } from '../../lib/toast.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Colleague } from './Colleague.tsx';
import { InviteForm } from './InviteForm.tsx';
import { Row, Rows } from './Row.tsx';

function Member(member: People['members'][number]): ReactNode {
  if (member.role !== 'owner') return <Colleague {...member} />;
  return (
    <Row name={member.email} note="Owner">
      <Badge variant="light">You</Badge>
    </Row>
  );
}

function Invitation({ id, email, role, expiresAt }: People['invitations'][number]): ReactNode {
  const withdrawal = useAction(() => api.delete(`/api/invitations/${id}`), {
    refresh: ['people'],
    onSuccess: () => toast('The invitation no longer works.'),
  });
  return (
    <Row name={email} note={`Invited as a ${role}. The link works until ${formatMoment(expiresAt)}.`}>
      <Button
        variant="default"
        size="xs"
        aria-label={`Withdraw the invitation of ${email}`}
        loading={withdrawal.isPending}
        onClick={() => withdrawal.mutate()}
      >
        Withdraw
      </Button>
    </Row>
  );
}

export function PeoplePanel(): ReactNode {
  const query = useQuery({ queryKey: ['people'], queryFn: () => api.get<People>('/api/people') });
  return (
    <Panel
      title="People"
      description="Invite others to work on this site. Only you manage its people, download everything or delete it."
    >
      <Stack>
        <InviteForm />
        <Loaded query={query}>
          {({ members, invitations }) => (
            <Rows>
              {members.map((member) => (
                <Member key={member.id} {...member} />
              ))}
              {invitations.map((invitation) => (
                <Invitation key={invitation.id} {...invitation} />
              ))}
            </Rows>
          )}
        </Loaded>
      </Stack>
    </Panel>
  );
}
