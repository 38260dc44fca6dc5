import { Accordion, Badge, Button, Group, Text } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { ChatHistory } from '../../../contract/chat.ts';
import { formatMoment, plural } from '../../lib/format.ts';
import { ForPublishers } from '../accounts/Publishers.tsx';
import { Transcript } from './Transcript.tsx';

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

interface Props {
  histories: ChatHistory[];
  onDelete(visitorId: string): void;
}

export function HistoryList({ histories, onDelete }: Props): ReactNode {
  const [open, setOpen] = useState<string | null>(null);
  return (
    <Accordion value={open} onChange={setOpen} variant="contained" order={3}>
      {histories.map((history) => (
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
                onClick={() => onDelete(history._id)}
              >
                Delete this history
              </Button>
            </ForPublishers>
          </Accordion.Panel>
        </Accordion.Item>
      ))}
    </Accordion>
  );
}
