import { Badge, Button, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { TrialReply, TrialRequest } from '../../../contract/chat.ts';
import { RichText } from '../../ui/RichText.tsx';
import { Asked, Origin, Replied } from './Bubbles.tsx';
import { Teach } from './Teach.tsx';

export interface Trial {
  request: TrialRequest;
  reply: TrialReply;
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
            onClick={() => onAsk({ message: title, faqId, topic: reply.topic })}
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
      {!request.faqId &&
        !taught &&
        reply.questions.map((asked, index) => (
          <Teach key={index} asked={asked} reply={reply} onTaught={askAgain} />
        ))}
    </Stack>
  );
}
