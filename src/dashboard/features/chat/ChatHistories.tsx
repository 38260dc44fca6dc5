import { Group, NativeSelect, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense, useState } from 'react';
import type { ChatHistory, Senders } from '../../../contract/chat.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { lazily } from '../../lib/chunks.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { Loaded, Loading } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { SearchBox } from '../../ui/SearchBox.tsx';
import { ForPublishers } from '../accounts/Publishers.tsx';
import { useSession } from '../accounts/session.ts';
import { PAGE_SIZE, Pager, pageQuery } from './Pager.tsx';
import { Retention } from './Retention.tsx';

const HistoryList = lazily(async () => (await import('./HistoryList.tsx')).HistoryList);

const SENDERS: { value: Senders; label: string }[] = [
  { value: 'visitors', label: 'Visitors' },
  { value: 'others', label: 'Your tests and bots' },
];

/** The Analytics screen's list of conversations. */
export function ChatHistories(): ReactNode {
  const path = `/api/chat-history/${useSession().publicId}`;
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed.trim(), 250);
  const [from, setFrom] = useState<Senders>('visitors');
  const [page, setPage] = useState(0);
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
      <Suspense fallback={<Loading />}>
        <HistoryList histories={histories.slice(0, PAGE_SIZE)} onDelete={setDoomed} />
        <Pager page={page} received={histories.length} onChange={setPage} />
      </Suspense>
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
        <NativeSelect
          aria-label="Whose chats"
          data={SENDERS}
          value={from}
          onChange={({ target }) => {
            setFrom(target.value as Senders);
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
