import { Anchor, Badge, Button, Stack, Text } from '@mantine/core';
import { IconCheck, IconMessageQuestion } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router';
import type { Gap, GapList, GapState } from '../../../contract/insights.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { plural } from '../../lib/format.ts';
import { refresh } from '../../lib/query-client.ts';
import { toastWithUndo } from '../../lib/toast.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { ForPublishers } from '../accounts/Publishers.tsx';
import { useFaqs } from '../faqs/queries.ts';
import { AnswerQuestion } from './AnswerQuestion.tsx';
import { AttachGap } from './AttachGap.tsx';
import { GapRow, VotedDown } from './GapRow.tsx';
import { findGapFaqs, isDraft } from './gap-faqs.ts';
import { SplitGap } from './SplitGap.tsx';

const PAGE_ROWS = 25;

export const STATES: Record<GapState, { name: string; empty: string; explanation: string }> = {
  open: {
    name: 'Open',
    empty: 'No open gaps',
    explanation:
      "When the chatbot can't answer, a search finds nothing or a reply is voted down, the question shows up here.",
  },
  closed: {
    name: 'Closed',
    empty: 'No closed gaps yet',
    explanation:
      'A gap closes by itself once the chatbot answers its questions and its searches find something. It opens again if that stops.',
  },
  dismissed: {
    name: 'Dismissed',
    empty: 'Nothing dismissed',
    explanation:
      'A gap that you dismiss stays here, also when visitors ask it again. Other questions on its topic still show.',
  },
};

export function GapRows({ list: { gaps, unchecked }, state }: { list: GapList; state: GapState }): ReactNode {
  const { data: faqs = [], isFetchedAfterMount } = useFaqs();
  const [params, setParams] = useSearchParams();
  const [linked, setLinked] = useState(() => gaps.find(({ id }) => id === params.get('gap')));
  const [answering, setAnswering] = useState<Gap>();
  const [splitting, setSplitting] = useState<Gap>();
  const [attaching, setAttaching] = useState<Gap>();
  const [rows, setRows] = useState(PAGE_ROWS);

  const sendBack = (id: string): Promise<void> =>
    api.post(`/api/gaps/${id}/restore`).then(() => refresh('gaps'));
  const restore = useAction(sendBack);
  const dismiss = useAction((id: string) => api.post(`/api/gaps/${id}/dismiss`), {
    refresh: ['gaps'],
    onSuccess: (_reply, id) => toastWithUndo('Gap dismissed.', () => sendBack(id)),
  });

  if (linked && isFetchedAfterMount) {
    const { own } = findGapFaqs(faqs, linked);
    if (own) return <Navigate to={`/faq?edit=${own.id}`} replace />;
    setAnswering(linked);
    setLinked(undefined);
  }

  function stopAnswering(): void {
    setAnswering(undefined);
    setParams({}, { replace: true });
  }

  function actionsFor(gap: Gap): ReactNode {
    if (state === 'closed') return <Badge leftSection={<IconCheck size={14} />}>Answered now</Badge>;
    if (state === 'dismissed') {
      return (
        <ForPublishers>
          <Button variant="default" size="xs" px={10} onClick={() => restore.mutate(gap.id)}>
            Restore
          </Button>
        </ForPublishers>
      );
    }
    const { own, rejected } = findGapFaqs(faqs, gap);
    const faq = own ?? rejected;
    return (
      <>
        {!own && (
          <Button size="xs" px={10} onClick={() => setAnswering(gap)}>
            Write answer
          </Button>
        )}
        {faq && (
          <Button
            component={Link}
            to={`/faq?edit=${faq.id}`}
            variant={own ? 'filled' : 'default'}
            size="xs"
            px={10}
          >
            {isDraft(faq) ? 'Finish the draft' : 'Improve the answer'}
          </Button>
        )}
        <ForPublishers>
          <Button variant="default" size="xs" px={10} onClick={() => setAttaching(gap)}>
            Add to an FAQ
          </Button>
          {gap.examples.length > 1 && (
            <Button variant="default" size="xs" px={10} onClick={() => setSplitting(gap)}>
              Split
            </Button>
          )}
          <Button variant="default" size="xs" px={10} onClick={() => dismiss.mutate(gap.id)}>
            Dismiss
          </Button>
        </ForPublishers>
      </>
    );
  }

  const votedDown = answering && findGapFaqs(faqs, answering).rejected;
  return (
    <>
      {unchecked > 0 && (
        <Text size="sm" c="dimmed" role="status">
          Trying {plural(unchecked, 'more question')} again...
        </Text>
      )}
      {gaps.length === 0 ? (
        <Empty icon={IconMessageQuestion} title={STATES[state].empty} text={STATES[state].explanation} />
      ) : (
        <Stack component="ul" aria-label={`${STATES[state].name} gaps`} gap="xs" m={0} p={0}>
          {gaps.slice(0, rows).map((gap) => (
            <GapRow key={gap.id} gap={gap} faqs={state === 'open' ? findGapFaqs(faqs, gap) : {}}>
              {actionsFor(gap)}
            </GapRow>
          ))}
        </Stack>
      )}
      {gaps.length > rows && (
        <Button variant="default" mx="auto" onClick={() => setRows(rows + PAGE_ROWS)}>
          Show more
        </Button>
      )}
      {answering && (
        <AnswerQuestion
          asked={answering.question}
          wordings={answering.examples}
          language={answering.languages.length === 1 ? answering.languages[0] : undefined}
          onClose={stopAnswering}
        >
          {votedDown && (
            <Text size="sm">
              <VotedDown faq={votedDown} /> If it asks the same,{' '}
              <Anchor component={Link} to={`/faq?edit=${votedDown.id}`} inherit underline="always">
                improve that answer
              </Anchor>{' '}
              instead.
            </Text>
          )}
        </AnswerQuestion>
      )}
      {splitting && <SplitGap gap={splitting} onClose={() => setSplitting(undefined)} />}
      {attaching && <AttachGap gap={attaching} onClose={() => setAttaching(undefined)} />}
    </>
  );
}
