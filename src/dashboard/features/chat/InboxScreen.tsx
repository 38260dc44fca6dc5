import { Button, SegmentedControl } from '@mantine/core';
import { IconChecks, IconInbox } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { InboxMessage } from '../../../contract/chat.ts';
import { formatCount } from '../../../contract/limits.ts';
import { api } from '../../lib/api.ts';
import { Empty } from '../../ui/Empty.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { InboxEntry } from './InboxEntry.tsx';
import { PAGE_SIZE, Pager, pageQuery } from './Pager.tsx';
import { useInboxCounts } from './queries.ts';
import { questionIn } from './question-in.ts';
import { TurnIntoFaq } from './TurnIntoFaq.tsx';

const FOLDERS = { open: 'Open', done: 'Done' };
type Folder = keyof typeof FOLDERS;

function NoMessages({ folder }: { folder: Folder }): ReactNode {
  if (folder === 'done')
    return (
      <Empty
        icon={IconChecks}
        title="Nothing done yet"
        text="Messages that you mark as done are kept here."
      />
    );
  return (
    <Empty
      icon={IconInbox}
      title="No open messages"
      text="When the chatbot doesn't know an answer, it offers to take a message with an email address. Those messages arrive here."
    >
      <Button component={Link} to="/chatbot" variant="default">
        Try your chatbot
      </Button>
    </Empty>
  );
}

export function InboxScreen(): ReactNode {
  const [{ folder, page }, setPlace] = useState<{ folder: Folder; page: number }>({
    folder: 'open',
    page: 0,
  });
  // Kept here, because a message may leave the list while its FAQ is being written.
  const [answering, setAnswering] = useState<InboxMessage>();
  const counts = useInboxCounts().data;
  const query = useQuery({
    queryKey: ['inbox', folder, page],
    queryFn: () => api.get<{ messages: InboxMessage[] }>(`/api/inbox?folder=${folder}&${pageQuery(page)}`),
    refetchInterval: 60_000,
    // A list from an earlier visit would mark its messages as read again, even those that are done by now.
    gcTime: 0,
  });
  if (page > 0 && query.data?.messages.length === 0) setPlace({ folder, page: page - 1 });

  const folders = (
    <SegmentedControl<Folder>
      aria-label="Folder"
      value={folder}
      onChange={(folder) => setPlace({ folder, page: 0 })}
      data={(['open', 'done'] as const).map((value) => ({
        value,
        label: counts?.[value] ? `${FOLDERS[value]} (${formatCount(counts[value])})` : FOLDERS[value],
      }))}
    />
  );
  return (
    <Screen title="Inbox" description="Messages that visitors left in the chat." actions={folders}>
      <Loaded query={query} failure="Failed to load messages">
        {({ messages }) => (
          <>
            {messages.length === 0 && <NoMessages folder={folder} />}
            {messages.slice(0, PAGE_SIZE).map((message) => (
              <InboxEntry key={message.id} message={message} onAnswer={() => setAnswering(message)} />
            ))}
            <Pager page={page} received={messages.length} onChange={(page) => setPlace({ folder, page })} />
          </>
        )}
      </Loaded>
      {answering && (
        <TurnIntoFaq asked={questionIn(answering.message)} onClose={() => setAnswering(undefined)} />
      )}
    </Screen>
  );
}
