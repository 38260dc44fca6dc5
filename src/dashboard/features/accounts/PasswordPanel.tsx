import { Button, Stack, TextInput } from '@mantine/core';
import { matchesField, useForm } from '@mantine/form';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { MIN_PASSWORD_CHARS } from '../../../contract/limits.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { toast } from '../../lib/toast.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Problem } from '../../ui/Problem.tsx';

function PasswordDialog({ onClose }: { onClose(): void }): ReactNode {
  const form = useForm({
    initialValues: { password: '', newPassword: '', again: '' },
    validate: { again: matchesField('newPassword', 'Passwords do not match.') },
  });
  const change = useAction(() => api.post('/api/account/password', form.getValues()), {
    inlineError: true,
    onSuccess() {
      toast('Your password has been changed.');
      onClose();
    },
  });

  return (
    <Dialog title="Change your password" onClose={onClose}>
      <form onSubmit={form.onSubmit(() => change.mutate())}>
        <Stack>
          <TextInput
            label="Current Password"
            type="password"
            autoComplete="current-password"
            data-autofocus
            {...form.getInputProps('password')}
          />
          <TextInput
            label="New Password"
            type="password"
            description={`At least ${MIN_PASSWORD_CHARS} characters.`}
            autoComplete="new-password"
            {...form.getInputProps('newPassword')}
          />
          <TextInput
            label="Confirm Password"
            type="password"
            autoComplete="new-password"
            {...form.getInputProps('again')}
          />
          <Problem error={change.error} />
          <Button type="submit" loading={change.isPending}>
            Set Password
          </Button>
        </Stack>
      </form>
    </Dialog>
  );
}

export function PasswordPanel(): ReactNode {
  const [changing, { open, close }] = useDisclosure();
  return (
    <>
      <Panel
        title="Password"
        description="Changing it signs you out everywhere else."
        actions={
          <Button variant="default" onClick={open}>
            Change Password
          </Button>
        }
      />
      {changing && <PasswordDialog onClose={close} />}
    </>
  );
}
