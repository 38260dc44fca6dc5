import { Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { formatCount } from '../../../contract/limits.ts';
import type { StaleAnswers, StaleFix } from '../../../contract/upkeep.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { plural } from '../../lib/format.ts';
import { refresh } from '../../lib/query-client.ts';
import { toastWithUndo } from '../../lib/toast.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { aiStatusQuery } from '../authoring/queries.ts';
import { FaqModal } from '../faqs/FaqModal.tsx';
import { ContradictionItem } from './ContradictionItem.tsx';
import type { Deciding, Decision } from './decision.ts';
import { useDoubts } from './doubts.ts';
import { LookalikeItem } from './LookalikeItem.tsx';
import { StaleItem } from './StaleItem.tsx';
import { settle, type Undo } from './settle.ts';

interface Props {
  /** Reviews only this FAQ. */
  faqId?: number;
  onClose(): void;
}

interface Made {
  done: string;
  undo: Undo;
}

/** The button that was pressed has gone with its FAQ, so the focus needs a new place. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

function Part({
  title,
  text,
  total,
  items,
}: {
  title: string;
  text: string;
  total: number;
  items: ReactNode[];
}): ReactNode {
  return (
    total > 0 && (
      <Stack component="section" aria-label={title} gap="sm" mb="md">
        <div>
          <Title order={3} fz="lg">
            {title}
          </Title>
          <Text size="sm" c="dimmed">
            {text}
            {total > items.length && ` These are the first ${items.length} of ${formatCount(total)}.`}
          </Text>
        </div>
        {items}
      </Stack>
    )
  );
}

/** The answers that a changed card has made wrong, each with its proposed fix, and after them those in doubt. */
export function StaleModal({ faqId, onClose }: Props): ReactNode {
  const query = useQuery({
    queryKey: ['faqs', 'stale', faqId],
    queryFn: () => api.get<StaleAnswers>(`/api/stale${faqId ? `?faqId=${faqId}` : ''}`),
    gcTime: 0,
  });
  const doubts = useDoubts(!faqId);
  const { lookalikes, contradictions } = faqId
    ? { lookalikes: undefined, contradictions: undefined }
    : doubts;
  const hasModel = useQuery(aiStatusQuery).data?.writer === 'llm';
  const [made, setMade] = useState<Made[]>([]);
  const [rewrites, setRewrites] = useState<Record<string, StaleFix>>({});
  const [editing, setEditing] = useState<Faq>();
  const last = made.at(-1);

  const decide = useAction(({ carryOut }: Decision) => carryOut().finally(() => refresh('faqs')), {
    inlineError: true,
    onSuccess(undo, { done }) {
      if (!faqId) return setMade([...made, { done, undo }]);
      onClose();
      toastWithUndo(done, undo);
    },
  });
  const undo = useAction(async () => last?.undo(), { onSuccess: () => setMade(made.slice(0, -1)) });
  const busy = decide.isPending || undo.isPending;
  const deciding: Deciding = { busy, onDecide: decide.mutate, onEdit: setEditing };

  const keyOf = ({ id, revision }: Faq): string => `${id}.${revision}`;
  const answers = (query.data?.answers ?? []).map((stale) => ({
    ...stale,
    fix: rewrites[keyOf(stale.faq)] ?? stale.fix,
  }));
  const fixes = answers.flatMap(({ faq, fix }) => (fix ? { faq, change: fix } : []));
  const acceptAll = (): void =>
    decide.mutate({
      done: `Fixed ${plural(fixes.length, 'answer')}`,
      carryOut: () => settle('stale', fixes),
    });

  return (
    <Dialog
      title="Answers that need attention"
      size="xl"
      onClose={onClose}
      actions={
        <>
          {last && (
            <Paper
              key={made.length}
              flex="1 1 16rem"
              miw={0}
              px="sm"
              py={5}
              radius="md"
              bg="var(--mantine-primary-color-light)"
            >
              <Group
                justify="space-between"
                wrap="nowrap"
                gap="xs"
                ref={takeFocus}
                tabIndex={-1}
                role="status"
                style={{ outline: 0 }}
              >
                <Text size="sm" truncate>
                  {last.done}
                </Text>
                <Button
                  variant="default"
                  size="compact-sm"
                  flex="none"
                  disabled={busy}
                  onClick={() => undo.mutate()}
                >
                  Undo
                </Button>
              </Group>
            </Paper>
          )}
          <Button variant="default" onClick={onClose}>
            Close
          </Button>
          {fixes.length > 1 && (
            <Button disabled={busy} onClick={acceptAll}>
              Accept {fixes.length} fixes
            </Button>
          )}
        </>
      }
    >
      <Loaded query={query}>
        {({ total }) => (
          <Stack gap="sm">
            <Problem error={decide.error} />
            <Problem error={doubts.error} />
            {total === 0 && (faqId || (lookalikes?.total === 0 && contradictions?.total === 0)) && (
              <Empty
                icon={IconCircleCheck}
                title="Nothing needs attention"
                text="When a card changes, the answers that relied on it show up here."
              />
            )}
            <Part
              title="Out of date"
              text="Your page shows these answers as they are until you decide. The chatbot no longer gives them as sure answers."
              total={total}
              items={answers.map((stale) => (
                <StaleItem
                  key={stale.faq.id}
                  stale={stale}
                  hasModel={hasModel}
                  onRewritten={(fix) => setRewrites((known) => ({ ...known, [keyOf(stale.faq)]: fix }))}
                  {...deciding}
                />
              ))}
            />
            <Part
              title="Also worth a look"
              text="These may be about something else, so they are never fixed together with the others."
              total={lookalikes?.total ?? 0}
              items={(lookalikes?.answers ?? []).map((lookalike) => (
                <LookalikeItem key={lookalike.faq.id} lookalike={lookalike} {...deciding} />
              ))}
            />
            <Part
              title="Answers that disagree"
              text="Both are published, and they seem to say different things about the same subject."
              total={contradictions?.total ?? 0}
              items={(contradictions?.contradictions ?? []).map((contradiction) => (
                <ContradictionItem key={contradiction.key} contradiction={contradiction} {...deciding} />
              ))}
            />
          </Stack>
        )}
      </Loaded>
      {editing && <FaqModal faq={editing} onClose={() => setEditing(undefined)} />}
    </Dialog>
  );
}
