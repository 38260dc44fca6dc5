import { Button, Group, Text, Textarea, TextInput } from '@mantine/core';
import { IconCircleCheck, IconCircleMinus } from '@tabler/icons-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import type { OpenQuestion, PassReason } from '../../../contract/open-questions.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import classes from './questions.module.css';

export const REASONS: Record<PassReason, string> = { skipped: 'Skipped', 'not-applicable': "Doesn't apply" };

export function passQuestion(topic: string, reason: PassReason | null): Promise<unknown> {
  return api.post('/api/open-questions/pass', { topic, reason });
}

export type Outcome = Faq | PassReason;

interface Props extends OpenQuestion {
  /** The question is not in the page's language, so the owner words it. */
  reword: boolean;
  outcome: Outcome | undefined;
  onOutcome(outcome: Outcome | undefined): void;
}

/** One question: its field while it is open, then what became of it, with the way back. */
export function QuestionRow({ topic, question, reword, outcome, onOutcome }: Props): ReactNode {
  const [answer, setAnswer] = useState('');
  const [wording, setWording] = useState('');
  const publish = useAction(
    () =>
      api.post<Faq>('/api/open-questions/answer', { topic, answer, question: wording.trim() || undefined }),
    { refresh: ['faqs'], inlineError: true, onSuccess: onOutcome },
  );
  const pass = useAction((reason: PassReason) => passQuestion(topic, reason), {
    onSuccess: (_reply, reason) => onOutcome(reason),
  });
  const undo = useAction(
    () => (typeof outcome === 'object' ? api.delete(`/api/faqs/${outcome.id}`) : passQuestion(topic, null)),
    { refresh: ['faqs'], onSuccess: () => onOutcome(undefined) },
  );

  function publishOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    publish.mutate();
  }

  if (outcome) {
    const published = typeof outcome === 'object';
    const Mark = published ? IconCircleCheck : IconCircleMinus;
    return (
      <li className={classes.settled} aria-label={question} data-published={published || undefined}>
        <Mark size={20} stroke={1.7} />
        <div role="status">
          <Text size="sm" fw={600} dir="auto">
            {published ? outcome.question : question}
          </Text>
          <Text size="sm" c="dimmed" lineClamp={2}>
            {published ? 'Published: ' : REASONS[outcome]}
            {published && <bdi>{answer}</bdi>}
          </Text>
        </div>
        <Button variant="subtle" size="xs" loading={undo.isPending} onClick={() => undo.mutate()}>
          Undo
        </Button>
      </li>
    );
  }
  return (
    <li className={classes.open} aria-label={question}>
      <div>
        <Textarea
          label={question}
          labelProps={{ fw: 600, dir: 'auto' }}
          placeholder="Your answer, in a line"
          autosize
          maxRows={6}
          data-topic={topic}
          error={publish.error?.message}
          value={answer}
          onChange={({ target }) => setAnswer(target.value)}
          onKeyDown={publishOnEnter}
        />
        {reword && (
          <TextInput
            aria-label={`In your page's language: ${question}`}
            placeholder="The question, in your page's language"
            mt="xs"
            value={wording}
            onChange={({ target }) => setWording(target.value)}
          />
        )}
      </div>
      <Group gap={4} wrap="nowrap">
        <Button
          variant={answer.trim() ? 'filled' : 'light'}
          loading={publish.isPending}
          onClick={() => publish.mutate()}
        >
          Publish
        </Button>
        <Button variant="subtle" color="gray" px="sm" onClick={() => pass.mutate('skipped')}>
          Skip
        </Button>
        <Button variant="subtle" color="gray" px="sm" onClick={() => pass.mutate('not-applicable')}>
          Doesn't apply
        </Button>
      </Group>
    </li>
  );
}
