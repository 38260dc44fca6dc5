import { Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link } from 'react-router';
import type { OpenQuestions } from '../../../contract/open-questions.ts';
import { api } from '../../lib/api.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { BusinessFields } from './BusinessFields.tsx';
import { type Outcome, QuestionRow } from './QuestionRow.tsx';
import classes from './questions.module.css';
import { SetAside } from './SetAside.tsx';

interface Props {
  found: OpenQuestions;
  loading: boolean;
  onMore(): void;
}

function Round({ found, loading, onMore }: Props): ReactNode {
  const { questions, more, passed, language } = found;
  const [outcomes, setOutcomes] = useState<Record<string, Outcome | undefined>>({});
  const [focus, setFocus] = useState<{ topic?: string }>();
  const round = useRef<HTMLDivElement>(null);
  const isDone = questions.every(({ topic }) => outcomes[topic]);

  // A question that is in a new list is open, also if it was set aside and then brought back.
  const [listed, setListed] = useState(found);
  if (listed !== found) {
    setListed(found);
    setOutcomes({});
  }

  useEffect(() => {
    // The control that was used is gone. An owner who has already moved on keeps their place.
    if (!focus || document.activeElement !== document.body) return;
    round.current
      ?.querySelector<HTMLElement>(focus.topic ? `[data-topic="${focus.topic}"]` : '[data-next]')
      ?.focus();
  }, [focus]);

  function settle(topic: string, outcome: Outcome | undefined): void {
    setOutcomes((earlier) => ({ ...earlier, [topic]: outcome }));
    const at = questions.findIndex((question) => question.topic === topic);
    const next = [...questions.slice(at + 1), ...questions.slice(0, at)].find(
      ({ topic }) => !outcomes[topic],
    );
    setFocus({ topic: outcome ? next?.topic : topic });
  }

  return (
    <Stack ref={round} gap="md">
      <BusinessFields {...found} />
      {questions.length > 0 && (
        <ul className={classes.list} aria-label="Open questions">
          {questions.map((question) => (
            <QuestionRow
              key={question.topic}
              {...question}
              reword={language === null}
              outcome={outcomes[question.topic]}
              onOutcome={(outcome) => settle(question.topic, outcome)}
            />
          ))}
        </ul>
      )}
      {isDone && (
        <Group gap="xs">
          {more ? (
            <Button data-next loading={loading} onClick={onMore}>
              Ask me a few more
            </Button>
          ) : (
            <Text size="sm" flex="1 1 12rem">
              No common question is left{found.kind ? '.' : ', unless you choose your kind of business.'}
            </Text>
          )}
          <Button data-next component={Link} to="/faq" variant="default">
            Go to My FAQs
          </Button>
        </Group>
      )}
      <SetAside passed={passed} />
    </Stack>
  );
}

/** Asks the owner what their customers ask and nothing answers yet, a few questions at a time. */
export function OpenQuestionsPanel(): ReactNode {
  const query = useQuery({
    queryKey: ['open-questions'],
    queryFn: () => api.get<OpenQuestions>('/api/open-questions'),
    // Read afresh for each visit, and never again under the owner's hands.
    gcTime: 0,
    staleTime: Number.POSITIVE_INFINITY,
    structuralSharing: false,
  });
  return (
    <Panel
      title="What only you can answer"
      description="Customers often ask these, and Askwell found no answer. What you publish here goes on your page."
    >
      <Loaded query={query}>
        {(found) => <Round found={found} loading={query.isFetching} onMore={() => query.refetch()} />}
      </Loaded>
    </Panel>
  );
}
