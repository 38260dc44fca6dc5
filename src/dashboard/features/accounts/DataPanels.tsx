import { Button, Stack, Text, TextInput } from '@mantine/core';
import { useDisclosure, useInputState } from '@mantine/hooks';
import { IconDownload } from '@tabler/icons-react';
import { type ReactNode, type SyntheticEvent, useId } from 'react';
import { useNavigate } from 'react-router';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { toast } from '../../lib/toast.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { setSession } from './session.ts';

function DeleteDialog({ onClose }: { onClose(): void }): ReactNode {
  const formId = useId();
  const navigate = useNavigate();
  const [password, setPassword] = useInputState('');
  const deletion = useAction(() => api.post('/api/account/delete', { password }), {
    inlineError: true,
    onSuccess() {
      setSession(null);
      toast('Your account has been deleted.');
      navigate('/');
    },
  });

  function send(event: SyntheticEvent): void {
    event.preventDefault();
    deletion.mutate();
  }

  const actions = (
    <>
      <Button variant="default" onClick={onClose}>
        Cancel
      </Button>
      <Button color="red" type="submit" form={formId} loading={deletion.isPending}>
        Delete for Good
      </Button>
    </>
  );
  return (
    <Dialog title="Delete your account?" onClose={onClose} actions={actions}>
      <form id={formId} onSubmit={send}>
        <Stack>
          <Text>
            Your public page and its embeds stop working. All FAQs, cards, chats and analytics are deleted,
            and so are your colleagues' accounts. This cannot be undone.
          </Text>
          <TextInput
            label="Your Password"
            type="password"
            autoComplete="current-password"
            data-autofocus
            value={password}
            onChange={setPassword}
          />
          <Problem error={deletion.error} />
        </Stack>
      </form>
    </Dialog>
  );
}

/** Taking the data along, and leaving. */
export function DataPanels(): ReactNode {
  const [deleting, { open, close }] = useDisclosure();
  return (
    <>
      <Panel
        title="Your data"
        description="One ZIP file with your FAQs and their history, cards, images, chats, analytics and settings."
        actions={
          <Button
            component="a"
            href="/api/account/download"
            download
            variant="default"
            leftSection={<IconDownload size={16} />}
          >
            Download Everything
          </Button>
        }
      />
      <Panel
        title="Delete account"
        description="Deletes the page and all that belongs to it. Download your data first if you may want it."
        actions={
          <Button color="red" variant="light" onClick={open}>
            Delete Account
          </Button>
        }
      />
      {deleting && <DeleteDialog onClose={close} />}
    </>
  );
}
