import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { TrialReply } from '../../../contract/chat.ts';
import { useAction } from '../../lib/action.ts';
import { toastWithUndo } from '../../lib/toast.tsx';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { asQuestion } from '../faqs/as-question.ts';
import { FaqModal } from '../faqs/FaqModal.tsx';
import { useSettings } from '../settings/queries.ts';
import { forgetNearMiss, teachNearMiss } from './near-misses.ts';
import { PickFaq } from './PickFaq.tsx';

interface Props {
  asked: TrialReply['questions'][number];
  reply: TrialReply;
  onTaught(): void;
}

/** The ways to put one question of a reply right. */
export function Teach({ asked: { question, outcome }, reply, onTaught }: Props): ReactNode {
  const missed = outcome !== 'answered';
  const [offered, setOffered] = useState(missed);
  const mayPublish = useMayPublish();
  const language = useSettings().data?.language;
  const [way, setWay] = useState<'pick' | 'write'>();
  const close = (): void => setWay(undefined);
  const ruleOut = useAction(() => teachNearMiss(question), {
    onSuccess(taught) {
      toastWithUndo('The chatbot will no longer claim to know this.', () => forgetNearMiss(taught));
      onTaught();
    },
  });

  return (
    <Group gap="xs">
      {reply.questions.length > 1 && (
        <Text size="sm" c="dimmed" w={{ base: '100%', sm: 'auto' }}>
          “<bdi>{question}</bdi>”
        </Text>
      )}
      {offered ? (
        <>
          {mayPublish && (
            <Button variant="light" size="xs" autoFocus={!missed} onClick={() => setWay('pick')}>
              Pick the right FAQ
            </Button>
          )}
          <Button variant="light" size="xs" onClick={() => setWay('write')}>
            Write an answer
          </Button>
          {mayPublish && outcome !== 'declined' && (
            <Button variant="light" size="xs" loading={ruleOut.isPending} onClick={() => ruleOut.mutate()}>
              Nothing here answers this
            </Button>
          )}
        </>
      ) : (
        <Button variant="subtle" size="xs" onClick={() => setOffered(true)}>
          Not the right answer?
        </Button>
      )}
      {way === 'pick' && (
        <PickFaq
          question={question}
          likelyId={reply.outcome === 'unsure' ? reply.sources[0]?.faqId : undefined}
          onTaught={onTaught}
          onClose={close}
        />
      )}
      {way === 'write' && (
        <FaqModal initial={{ question: asQuestion(question, language) }} onSaved={onTaught} onClose={close} />
      )}
    </Group>
  );
}
