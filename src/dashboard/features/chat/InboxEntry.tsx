import { ActionIcon, Badge, Box, Button, Group, Paper, Text, Title } from '@mantine/core';
import { IconArrowBackUp, IconCheck, IconMail, IconTrash } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import type { ChatMessage, InboxMessage, InboxState } from '../../../contract/chat.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { formatMoment } from '../../lib/format.ts';
import { refresh } from '../../lib/query-client.ts';
import { toastWithUndo } from '../../lib/toast.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { Typed } from './Bubbles.tsx';
import { Transcript } from './Transcript.tsx';

/** Mail programs refuse links that are much longer. */
const QUOTED_CHARS = 500;

function replyLink({ email, message }: InboxMessage): string {
  const quote = [...message].slice(0, QUOTED_CHARS).join('').replace(/^/gm, '> ');
  const body = `\n\n${quote}`.replace(/\r?\n/g, '\r\n');
  // An address may hold "?" and "&", with which its sender could add recipients.
  const address = encodeURIComponent(email).replace('%40', '@');
  return `mailto:${address}?subject=${encodeURIComponent('Re: your message')}&body=${encodeURIComponent(body)}`;
}

function ChatDialog({ id, onClose }: { id: string; onClose(): void }): ReactNode {
  const query = useQuery({
    queryKey: ['chats', 'one', id],
    queryFn: () => api.get<{ messages: ChatMessage[] }>(`/api/conversations/${id}`),
  });
  return (
    <Dialog title="The chat with this visitor" size="lg" onClose={onClose}>
      <Loaded query={query}>{({ messages }) => <Transcript messages={messages} />}</Loaded>
    </Dialog>
  );
}

export function InboxEntry({ message, onAnswer }: { message: InboxMessage; onAnswer(): void }): ReactNode {
  const { id, email, state, conversationId } = message;
  const path = `/api/inbox/${id}`;
  // The message is shown whole, so it is read at once. It keeps its mark until the owner leaves.
  const [isNew] = useState(state === 'unread');
  const mayPublish = useMayPublish();
  const [dialog, setDialog] = useState<'chat' | 'delete'>();
  const close = (): void => setDialog(undefined);

  const remove = useAction(() => api.delete(path), { refresh: ['inbox'] });
  const { mutate: mark } = useAction((state: InboxState) => api.put(path, { state }), {
    refresh: ['inbox'],
    onSuccess(_, marked) {
      if (marked === 'done')
        toastWithUndo('Marked as done.', () => api.put(path, { state: 'read' }).then(() => refresh('inbox')));
    },
  });
  useEffect(() => {
    if (state === 'unread' && mayPublish) mark('read');
  }, [state, mark, mayPublish]);

  return (
    <Paper component="article" withBorder p={{ base: 'md', sm: 'lg' }}>
      <Group gap="xs" mb="xs" align="start" wrap="nowrap">
        <Box miw={0}>
          <Title order={2}>{email}</Title>
          <Group gap="xs" mt={2}>
            <Text size="sm" c="dimmed">
              {formatMoment(message.at)}
            </Text>
            {isNew && <Badge>New</Badge>}
          </Group>
        </Box>
        {mayPublish && (
          <ActionIcon
            variant="subtle"
            color="gray"
            size="lg"
            ml="auto"
            aria-label={`Delete the message from ${email}`}
            onClick={() => setDialog('delete')}
          >
            <IconTrash size={18} />
          </ActionIcon>
        )}
      </Group>
      <Typed text={message.message} />
      <Group gap="xs" mt="md">
        <Button
          component="a"
          href={replyLink(message)}
          variant={state === 'done' ? 'default' : 'filled'}
          leftSection={<IconMail size={18} />}
        >
          Reply by mail
        </Button>
        {mayPublish && (
          <Button
            variant="default"
            leftSection={state === 'done' ? <IconArrowBackUp size={18} /> : <IconCheck size={18} />}
            onClick={() => mark(state === 'done' ? 'read' : 'done')}
          >
            {state === 'done' ? 'Reopen' : 'Done'}
          </Button>
        )}
        <Button variant="default" onClick={onAnswer}>
          Turn into an FAQ
        </Button>
        {conversationId && (
          <Button variant="default" onClick={() => setDialog('chat')}>
            Show the chat
          </Button>
        )}
      </Group>
      {dialog === 'chat' && conversationId && <ChatDialog id={conversationId} onClose={close} />}
      {dialog === 'delete' && (
        <Confirm
          message="Delete this message?"
          note="It cannot be brought back."
          busy={remove.isPending}
          onYes={() => remove.mutate()}
          onNo={close}
        />
      )}
    </Paper>
  );
}
