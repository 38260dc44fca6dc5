import { Alert, Button, Checkbox, Stack, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { CleanUpProposal } from '../../../contract/upkeep.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { plural } from '../../lib/format.ts';
import { useJobAtOnce } from '../../lib/job.ts';
import { toastWithUndo } from '../../lib/toast.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { JobProgress } from '../../ui/JobProgress.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { useFaqs } from '../faqs/queries.ts';
import {
  byClicks,
  type Choice,
  carryOut,
  firstChoice,
  type Group,
  mergedBy,
  toGroups,
} from './clean-up-plan.ts';
import { DuplicateGroup } from './DuplicateGroup.tsx';

const GROUPS_AT_A_TIME = 30;

interface Props {
  onClose(): void;
}

export function CleanUpModal({ onClose }: Props): ReactNode {
  const search = useJobAtOnce<CleanUpProposal>(() => api.post('/api/ai/duplicates', {}));
  const faqs = useFaqs().data ?? [];
  const [choices, setChoices] = useState<Record<number, Choice>>({});
  const [sorting, setSorting] = useState(false);
  const [shown, setShown] = useState(GROUPS_AT_A_TIME);

  const proposal = search.job?.state === 'done' ? search.job.result : undefined;
  const clicks = proposal?.clicks ?? {};
  const groups = proposal ? toGroups(proposal, faqs) : [];
  const choiceOf = (group: Group): Choice => choices[group.key] ?? firstChoice(group);
  const merges = groups.slice(0, shown).flatMap((group) => {
    const choice = choiceOf(group);
    const mergeIds = mergedBy(choice, group).map(({ id }) => id);
    return choice.keepId && mergeIds.length > 0 ? { keepId: choice.keepId, mergeIds } : [];
  });
  const duplicates = plural(merges.flatMap(({ mergeIds }) => mergeIds).length, 'duplicate');
  const hasClicks = Object.keys(clicks).length > 0;

  const apply = useAction(() => carryOut(faqs, merges, sorting ? byClicks(faqs, merges, clicks) : []), {
    refresh: ['faqs'],
    inlineError: true,
    onSuccess(undo) {
      onClose();
      toastWithUndo(
        [merges.length > 0 && `${duplicates} merged.`, sorting && 'FAQs ordered by clicks.']
          .filter(Boolean)
          .join(' '),
        undo,
      );
    },
  });

  function close(): void {
    search.abandon();
    onClose();
  }

  return (
    <Dialog
      title="Clean Up FAQs"
      size="lg"
      onClose={close}
      actions={
        <>
          {proposal && (
            <Checkbox
              flex="1 1 15rem"
              label="Order the list by clicks"
              description={hasClicks ? undefined : 'No FAQ has been clicked yet.'}
              disabled={!hasClicks}
              checked={sorting}
              onChange={({ target }) => setSorting(target.checked)}
            />
          )}
          <Button variant="default" onClick={close}>
            {merges.length > 0 || sorting || !proposal ? 'Cancel' : 'Close'}
          </Button>
          {(merges.length > 0 || sorting) && (
            <Button loading={apply.isPending} onClick={() => apply.mutate()}>
              {merges.length > 0 ? `Merge ${duplicates}` : 'Order by clicks'}
            </Button>
          )}
        </>
      }
    >
      <Stack gap="sm">
        <Problem error={search.error} onRetry={() => search.start()} />
        {!proposal && !search.error && (
          <JobProgress label="Looking for FAQs that ask the same..." job={search.job} />
        )}
        {proposal?.warnings.map((warning) => (
          <Alert key={warning} color="yellow">
            {warning}
          </Alert>
        ))}
        {proposal && groups.length === 0 && (
          <Empty
            icon={IconCircleCheck}
            title="No duplicates found"
            text="Questions that are worded very differently may still ask the same."
          />
        )}
        {groups.length > 0 && (
          <Text size="sm" c="dimmed">
            The FAQ that stays keeps its own answer. It takes over the others' keywords and clicks, and their
            questions and addresses lead to it. The others go to the bin. Nothing of a draft is published.
          </Text>
        )}
        {groups.slice(0, shown).map((group) => (
          <DuplicateGroup
            key={group.key}
            group={group}
            clicks={clicks}
            choice={choiceOf(group)}
            onChange={(choice) => setChoices({ ...choices, [group.key]: choice })}
          />
        ))}
        {groups.length > shown && (
          <Button variant="default" onClick={() => setShown(shown + GROUPS_AT_A_TIME)}>
            Show more ({plural(groups.length - shown, 'group')} left)
          </Button>
        )}
        {proposal?.comparedBy === 'words' && (
          <Text size="xs" c="dimmed">
            Search by meaning is off or still loading, so the questions were compared by their words.
          </Text>
        )}
        <Problem error={apply.error} />
      </Stack>
    </Dialog>
  );
}
