import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { TrialReply, TrialRequest } from '../../../contract/chat.ts';
import { RichText } from '../../ui/RichText.tsx';
import { FaqModal } from '../faqs/FaqModal.tsx';
import { Asked, Origin, Replied } from './Bubbles.tsx';
import { PickFaq } from './PickFaq.tsx';

export interface Trial {
  request: TrialRequest;
  reply: TrialReply;
}

interface TeachProps {
  question: string;
  reply: TrialReply;
  onTaught(): void;
}

function Teach({ question, reply, onTaught }: TeachProps): ReactNode {
  const missed = reply.outcome !== 'answered';
  const [offered, setOffered] = useState(missed);
  const [way, setWay] = useState<'pick' | 'write'>();
  const close = (): void => setWay(undefined);

  if (!offered) {
    return (
      <Group>
        <Button variant="subtle" size="xs" onClick={() => setOffered(true)}>
          Not the right answer?
        </Button>
      </Group>
    );
  }
  return (
    <Group gap="xs">
      <Button variant="light" size="xs" autoFocus={!missed} onClick={() => setWay('pick')}>
        Pick the right FAQ
      </Button>
      <Button variant="light" size="xs" onClick={() => setWay('write')}>
        Write an answer
      </Button>
      {way === 'pick' && (
        <PickFaq
          question={question}
          likelyId={missed ? reply.sources[0]?.faqId : undefined}
          onTaught={onTaught}
          onClose={close}
        />
      )}
      {way === 'write' && <FaqModal initial={{ question }} onSaved={onTaught} onClose={close} />}
    </Group>
  );
}

export function TrialTurn({
  trial: { request, reply },
  onAsk,
}: {
  trial: Trial;
  onAsk(request: TrialRequest): void;
}): ReactNode {
  const [taught, setTaught] = useState(false);
  const suggestions = reply.outcome === 'unsure' ? reply.sources.filter((source) => source.faqId) : [];

  function askAgain(): void {
    setTaught(true);
    onAsk(request);
  }

  return (
    <Stack gap="xs">
      <Asked text={request.message} />
      <Replied>
        <RichText html={reply.content} />
        {suggestions.map(({ faqId, title }) => (
          <Button
            key={faqId}
            variant="default"
            display="block"
            h="auto"
            py={8}
            mt={6}
            dir="auto"
            styles={{ label: { whiteSpace: 'normal', textAlign: 'start', lineHeight: 1.3 } }}
            onClick={() => onAsk({ message: title, faqId })}
          >
            {title}
          </Button>
        ))}
        <Origin outcome={reply.outcome} sources={reply.sources}>
          {reply.writer === 'llm' && (
            <Badge color="gray">
              {reply.outcome === 'answered' ? 'Worded' : 'Held back'} by the language model
            </Badge>
          )}
        </Origin>
        {reply.modelProblem && (
          <Text size="sm" c="dimmed" mt="xs">
            The language model's reply was not used. {reply.modelProblem}
          </Text>
        )}
      </Replied>
      {reply.question && !request.faqId && !taught && (
        <Teach question={reply.question} reply={reply} onTaught={askAgain} />
      )}
    </Stack>
  );
}
