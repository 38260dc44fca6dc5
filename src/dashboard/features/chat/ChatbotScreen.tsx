import {
  Alert,
  Anchor,
  Button,
  Group,
  Loader,
  Paper,
  Stack,
  Text,
  TextInput,
  ThemeIcon,
} from '@mantine/core';
import { IconInfoCircle, IconMessageChatbot } from '@tabler/icons-react';
import { type FormEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { Link } from 'react-router';
import type { TrialReply, TrialRequest } from '../../../contract/chat.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { plural } from '../../lib/format.ts';
import { Problem } from '../../ui/Problem.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { ForPublishers } from '../accounts/Publishers.tsx';
import { useCards } from '../cards/queries.ts';
import { useFaqCounts } from '../faqs/queries.ts';
import { useSettings } from '../settings/queries.ts';
import { Asked, Replied } from './Bubbles.tsx';
import { NearMisses } from './NearMisses.tsx';
import { type Trial, TrialTurn } from './TrialTurn.tsx';

function Place({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Anchor component={Link} to={to} underline="always" c="inherit" inherit>
      {children}
    </Anchor>
  );
}

function Knows(): ReactNode {
  const faqs = useFaqCounts().data?.visible;
  const cards = useCards().data?.filter((card) => card.useInChat).length;
  return (
    <Text size="sm" c="dimmed" ta="center" maw={500} mx="auto" mih="2lh">
      {faqs !== undefined && cards !== undefined && (
        <>
          It answers from <Place to="/faq">{plural(faqs, 'published FAQ')}</Place> and{' '}
          <Place to="/knowledge">{plural(cards, 'card')}</Place> that you allow in chat. Your chats here are
          neither stored nor counted.
        </>
      )}
    </Text>
  );
}

export function ChatbotScreen(): ReactNode {
  const isOff = useSettings().data?.chatbot === false;
  const [typed, setTyped] = useState('');
  const [trials, setTrials] = useState<Trial[]>([]);
  const form = useRef<HTMLFormElement>(null);
  const ask = useAction((request: TrialRequest) => api.post<TrialReply>('/api/chat/try', request), {
    inlineError: true,
    onSuccess: (reply, request) => setTrials((earlier) => [...earlier, { request, reply }]),
  });
  const waiting = ask.isPending || ask.isError ? ask.variables : undefined;

  useEffect(() => {
    if (trials.length > 0 || waiting) form.current?.scrollIntoView({ block: 'nearest' });
  }, [trials, waiting]);

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!typed.trim() || ask.isPending) return;
    ask.mutate({ message: typed.trim(), topic: trials.at(-1)?.reply.topic });
    setTyped('');
  }

  const startOver = trials.length > 0 && (
    <Button variant="default" onClick={() => setTrials([])}>
      Start over
    </Button>
  );
  return (
    <Screen
      title="Try your chatbot"
      description="Ask as a customer would. Where it misses, teach it the answer."
      actions={startOver}
    >
      {isOff && (
        <Alert color="blue" role="note" icon={<IconInfoCircle />}>
          The chatbot is off, so visitors don't see it.{' '}
          <ForPublishers>
            Turn it on in <Place to="/settings">Public Page Settings</Place>.
          </ForPublishers>
        </Alert>
      )}
      <Paper withBorder p={{ base: 'md', sm: 'lg' }}>
        <ThemeIcon variant="light" size={52} radius="xl" display="flex" mx="auto" mb="sm">
          <IconMessageChatbot size={26} stroke={1.7} />
        </ThemeIcon>
        <Knows />
        <Stack role="log" aria-label="Conversation" gap="lg" mt={trials.length > 0 || waiting ? 'lg' : 0}>
          {trials.map((trial, index) => (
            <TrialTurn key={index} trial={trial} onAsk={ask.mutate} />
          ))}
          {waiting && (
            <Stack gap="xs">
              <Asked text={waiting.message} />
              {ask.isPending && (
                <Replied>
                  <Loader type="dots" size="sm" color="gray" role="img" aria-label="Looking for the answer" />
                </Replied>
              )}
              <Problem error={ask.error} onRetry={() => ask.mutate(waiting)} />
            </Stack>
          )}
        </Stack>
        <form ref={form} onSubmit={submit}>
          <Group gap="xs" mt="lg" wrap="nowrap">
            <TextInput
              aria-label="Your question"
              placeholder="Type a question"
              size="md"
              flex={1}
              autoFocus
              autoComplete="off"
              maxLength={LIMITS.chatChars}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
            <Button type="submit" size="md">
              Ask
            </Button>
          </Group>
        </form>
      </Paper>
      <NearMisses />
    </Screen>
  );
}
