import { Accordion, Badge, Button, Group, SegmentedControl, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconTrash } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { ChatHistory, Senders } from '../../../contract/chat.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { formatMoment, plural } from '../../lib/format.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { SearchBox } from '../../ui/SearchBox.tsx';
import { ForPublishers } from '../accounts/Publishers.tsx';
import { useSession } from '../accounts/session.ts';
import { PAGE_SIZE, Pager, pageQuery } from './Pager.tsx';
import { Retention } from './Retention.tsx';
import { Transcript } from './Transcript.tsx';

const SENDERS: { value: Senders; label: string }[] = [
  { value: 'visitors', label: 'Visitors' },
  { value: 'others', label: 'Your tests and bots' },
];

function Summary({ history: { _id, messages } }: { history: ChatHistory }): ReactNode {
  const missed = messages.filter(
    ({ outcome, helped }) => outcome && outcome !== 'answered' && !helped,
  ).length;
  return (
    <>
      <Group component="span" gap="0 10px">
        <Text span fw={550} truncate dir="auto">
          {messages[0]?.content}
        </Text>
        {missed > 0 && (
          <Badge component="span" color="yellow" flex="none">
            {missed} unanswered
          </Badge>
        )}
      </Group>
      <Text span display="block" size="sm" c="dimmed">
        <bdi>{_id}</bdi> · {plural(messages.length, 'message')} · {formatMoment(messages.at(-1)?.at ?? 0)}
      </Text>
    </>
  );
}

/** The Analytics screen's list of conversations. */
export function ChatHistories(): ReactNode {
  const path = `/api/chat-history/${useSession().publicId}`;
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed.trim(), 250);
  const [from, setFrom] = useState<Senders>('visitors');
  const [page, setPage] = useState(0);
  const [open, setOpen] = useState<string | null>(null);
  const [doomed, setDoomed] = useState<string>();

  const query = useQuery({
    queryKey: ['chats', from, search, page],
    queryFn: () =>
      api.get<ChatHistory[]>(`${path}?from=${from}&q=${encodeURIComponent(search)}&${pageQuery(page)}`),
    placeholderData: keepPreviousData,
  });
  const remove = useAction((visitorId: string) => api.delete(`${path}/${encodeURIComponent(visitorId)}`), {
    refresh: ['chats', 'gaps'],
    onSuccess: () => setDoomed(undefined),
  });
  if (page > 0 && query.data?.length === 0 && !query.isPlaceholderData) setPage(page - 1);

  function list(histories: ChatHistory[]): ReactNode {
    if (histories.length === 0) {
      return (
        <Text c="dimmed" ta="center" py="lg">
          {search ? 'No chat holds these words.' : 'No data available'}
        </Text>
      );
    }
    return (
      <>
        <Accordion value={open} onChange={setOpen} variant="contained" order={3}>
          {histories.slice(0, PAGE_SIZE).map((history) => (
            <Accordion.Item key={history._id} value={encodeURIComponent(history._id)} bg="transparent">
              <Accordion.Control>
                <Summary history={history} />
              </Accordion.Control>
              <Accordion.Panel>
                {open === encodeURIComponent(history._id) && <Transcript messages={history.messages} />}
                <ForPublishers>
                  <Button
                    variant="subtle"
                    color="red"
                    size="xs"
                    mt="sm"
                    leftSection={<IconTrash size={16} />}
                    onClick={() => setDoomed(history._id)}
                  >
                    Delete this history
                  </Button>
                </ForPublishers>
              </Accordion.Panel>
            </Accordion.Item>
          ))}
        </Accordion>
        <Pager page={page} received={histories.length} onChange={setPage} />
      </>
    );
  }

  return (
    <Panel
      title="Chat Histories"
      description={
        from === 'visitors'
          ? 'What each visitor asked, and what the chatbot said.'
          : 'These count in no figure and make no gaps.'
      }
    >
      <Group gap="xs" mb="sm">
        <SearchBox
          label="Search chats"
          flex="1 1 12rem"
          value={typed}
          onChange={(value) => {
            setTyped(value);
            setPage(0);
          }}
        />
        <SegmentedControl
          aria-label="Whose chats"
          data={SENDERS}
          value={from}
          onChange={(value) => {
            setFrom(value);
            setPage(0);
          }}
        />
        <ForPublishers>
          <Retention />
        </ForPublishers>
      </Group>
      <Loaded query={query} failure="Failed to load data">
        {list}
      </Loaded>
      {doomed && (
        <Confirm
          message="Delete all chats of this visitor?"
          note="They cannot be brought back."
          busy={remove.isPending}
          onYes={() => remove.mutate(doomed)}
          onNo={() => setDoomed(undefined)}
        />
      )}
    </Panel>
  );
}
