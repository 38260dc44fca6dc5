import { ActionIcon, Button, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { People } from '../../../contract/accounts.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { refresh } from '../../lib/query-client.ts';
import { toast } from '../../lib/toast.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { ConfirmByPassword } from './OneFieldDialog.tsx';
import { Row } from './Row.tsx';
import { ROLE_NAMES } from './role-names.ts';

/** A colleague or a writer, as the owner sees them. */
export function Colleague({ id, email, role, onlySite }: People['members'][number]): ReactNode {
  const [asking, setAsking] = useState<'remove' | 'hand over'>();
  const stopAsking = (): void => setAsking(undefined);
  const otherRole = role === 'writer' ? 'colleague' : 'writer';
  const removal = useAction(() => api.delete(`/api/colleagues/${id}`), {
    refresh: ['people'],
    onSuccess: () => toast(`${email} has been removed.`),
  });
  const roleChange = useAction((role: string) => api.put(`/api/colleagues/${id}`, { role }), {
    refresh: ['people'],
    onSuccess: (_, role) => toast(`${email} is now a ${role}.`),
  });

  async function handOver(password: string): Promise<void> {
    await api.post(`/api/colleagues/${id}/hand-over`, { password });
    toast(`${email} now owns this site.`);
    await refresh('sites');
  }

  return (
    <Row name={email} note={ROLE_NAMES[role]}>
      <Button variant="default" size="xs" aria-label={`Remove ${email}`} onClick={() => setAsking('remove')}>
        Remove
      </Button>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon
            variant="default"
            size={30}
            aria-label={`Change the role of ${email}`}
            loading={roleChange.isPending}
          >
            <IconDots size={16} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={() => roleChange.mutate(otherRole)}>Make a {otherRole}</Menu.Item>
          <Menu.Item onClick={() => setAsking('hand over')}>Hand the site over</Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {asking === 'remove' && (
        <Confirm
          message={`Remove ${email}?`}
          note={`${onlySite ? 'This is their only site, so their account is deleted too.' : 'They lose access to this site at once, and keep their account.'} What they wrote stays, and you can invite them again.`}
          busy={removal.isPending}
          onYes={() => removal.mutate()}
          onNo={stopAsking}
        />
      )}
      {asking === 'hand over' && (
        <ConfirmByPassword title="Hand this site over?" label="Hand Over" act={handOver} onClose={stopAsking}>
          <b>{email}</b> becomes its owner, gets its mails, and can remove you or delete it. You stay as a
          colleague. Only the new owner can hand it back.
        </ConfirmByPassword>
      )}
    </Row>
  );
}
