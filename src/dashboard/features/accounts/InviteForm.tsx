import { Button, Group, Radio, Stack, Text, TextInput } from '@mantine/core';
import { useClipboard, useInputState } from '@mantine/hooks';
import { IconCheck, IconCopy } from '@tabler/icons-react';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import type { NewInvitation } from '../../../contract/accounts.ts';
import { INVITED_ROLES, type InvitedRole } from '../../../contract/roles.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { ROLE_NAMES, ROLE_NOTES } from './role-names.ts';
import { useInstallation } from './session.ts';

function LinkDialog({ invitation, onClose }: { invitation: NewInvitation; onClose(): void }): ReactNode {
  const { email, link, mailed } = invitation;
  const clipboard = useClipboard();
  const whyNotMailed = useInstallation().mail ? 'The mail could not be sent' : 'Mail is not set up';
  const actions = (
    <>
      <Button variant="default" onClick={onClose}>
        Done
      </Button>
      <Button
        data-autofocus
        leftSection={clipboard.copied ? <IconCheck size={16} /> : <IconCopy size={16} />}
        onClick={() => clipboard.copy(link)}
      >
        {clipboard.copied ? 'Copied' : 'Copy Link'}
      </Button>
    </>
  );
  return (
    <Dialog title={mailed ? 'Invitation sent' : 'Send this link'} onClose={onClose} actions={actions}>
      <Stack>
        <Text style={{ overflowWrap: 'anywhere' }}>
          {mailed
            ? `This link has been mailed to ${email}.`
            : `${whyNotMailed}, so please pass this link to ${email} yourself.`}{' '}
          It works once, for a week, and is shown only now.
        </Text>
        <TextInput label="Invitation link" readOnly value={link} onFocus={({ target }) => target.select()} />
        <Problem
          error={
            clipboard.error &&
            'Your browser does not allow copying here. Select the link and copy it by hand.'
          }
        />
      </Stack>
    </Dialog>
  );
}

export function InviteForm(): ReactNode {
  const [invitee, setInvitee] = useInputState('');
  const [role, setRole] = useState<InvitedRole>('colleague');
  const inviting = useAction(() => api.post<NewInvitation>('/api/invitations', { invitee, role }), {
    refresh: ['people'],
    inlineError: true,
    onSuccess: () => setInvitee(''),
  });

  function send(event: SyntheticEvent): void {
    event.preventDefault();
    inviting.mutate();
  }

  return (
    <>
      <form noValidate onSubmit={send}>
        <Group align="flex-end" gap="xs" maw={520}>
          <TextInput
            label={`${ROLE_NAMES[role]}'s email`}
            type="email"
            autoComplete="off"
            flex={1}
            value={invitee}
            onChange={setInvitee}
          />
          <Button type="submit" loading={inviting.isPending}>
            Invite
          </Button>
        </Group>
        <Radio.Group label="Invite as" mt="sm" value={role} onChange={(role) => setRole(role as InvitedRole)}>
          <Stack gap="xs" mt={6}>
            {INVITED_ROLES.map((role) => (
              <Radio key={role} value={role} label={ROLE_NAMES[role]} description={ROLE_NOTES[role]} />
            ))}
          </Stack>
        </Radio.Group>
      </form>
      <Problem error={inviting.error} />
      {inviting.data && <LinkDialog invitation={inviting.data} onClose={inviting.reset} />}
    </>
  );
}
