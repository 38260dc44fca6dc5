import { Badge, Divider, List, Stack } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import type { ChatMessage } from '../../../contract/chat.ts';
import { formatMoment } from '../../lib/format.ts';
import { RichText } from '../../ui/RichText.tsx';
import { Asked, Origin, Replied, Typed } from './Bubbles.tsx';

function StoredReply({
  message: { content, format, outcome, sources, helpful },
}: {
  message: ChatMessage;
}): ReactNode {
  const suggestions = outcome === 'unsure' ? sources?.filter((source) => source.faqId) : undefined;
  return (
    <Replied>
      {format === 'html' ? <RichText html={content} /> : <Typed text={content} />}
      {suggestions?.[0] && (
        <List size="sm" mt={4}>
          {suggestions.map(({ faqId, title }) => (
            <List.Item key={faqId} dir="auto">
              {title}
            </List.Item>
          ))}
        </List>
      )}
      <Origin outcome={outcome} sources={sources}>
        {helpful !== undefined && (
          <Badge color={helpful ? 'green' : 'red'}>{helpful ? 'Voted helpful' : 'Voted not helpful'}</Badge>
        )}
      </Origin>
    </Replied>
  );
}

function originOf({ external, sender }: ChatMessage): string {
  if (external) return ' · Sent by another program, not written by Askwell';
  return { visitor: '', test: ' · A test', bot: ' · A bot' }[sender];
}

/** Stored messages, with a line at the start of each conversation. */
export function Transcript({ messages }: { messages: ChatMessage[] }): ReactNode {
  return (
    <Stack gap="xs">
      {messages.map((message, index) => (
        <Fragment key={index}>
          {message.conversationId !== messages[index - 1]?.conversationId && (
            <Divider label={formatMoment(message.at) + originOf(message)} />
          )}
          {message.role === 'user' ? <Asked text={message.content} /> : <StoredReply message={message} />}
        </Fragment>
      ))}
    </Stack>
  );
}
