import { Button, Group, Loader, Progress, Stack, Text, Title } from '@mantine/core';
import { IconCircle, IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { plural } from '../../lib/format.ts';
import { Problem } from '../../ui/Problem.tsx';
import { useModelWait } from '../authoring/model-wait.ts';
import { shortAddress } from '../transfer/address.ts';
import type { Drafting } from './drafting.ts';
import classes from './website.module.css';

/** Each with the part of the bar that it fills. */
const STEPS = [
  { stage: 'scanning', title: 'Find pages', from: 2, to: 15 },
  { stage: 'reading', title: 'Read them', from: 15, to: 35 },
  { stage: 'drafting', title: 'Draft questions and answers', from: 35, to: 100 },
] as const;

/** How far a run has come. */
export function Steps({ drafting: { job, address, error, cancel } }: { drafting: Drafting }): ReactNode {
  const { waiting, downloaded } = useModelWait();
  const { stage, pagesFound = 0, pagesTicked = 0, pagesRead = 0, generation } = job?.result ?? {};
  const step = STEPS.find((step) => step.stage === stage) ?? STEPS[0];
  const at = STEPS.indexOf(step);
  const share = job?.total ? job.done / job.total : 0;
  const created = generation?.created ?? 0;
  const notes = [
    at > 0 ? `${plural(pagesFound, 'page')} found` : 'Following the links...',
    at > 0 && `${pagesRead} of ${plural(pagesTicked, 'page')} read`,
    at > 1 && (waiting ?? (created > 0 ? `${plural(created, 'draft')} so far` : 'Looking for answers...')),
  ];

  return (
    <Stack gap="md">
      <Group justify="space-between" align="flex-start" wrap="nowrap">
        <div className={classes.heading}>
          <Title order={2} size="1.25rem">
            Drafting from {shortAddress(address)}
          </Title>
          <Text size="sm" c="dimmed">
            This goes on if you leave. Nothing is live until you publish it.
          </Text>
        </div>
        <Button variant="default" size="xs" flex="none" disabled={!job} onClick={cancel}>
          Stop
        </Button>
      </Group>
      <Progress aria-label="Progress" value={step.from + share * (step.to - step.from)} animated />
      <ol className={classes.steps}>
        {STEPS.map(({ title }, index) => (
          <li key={title} aria-current={index === at && 'step'} data-done={index < at || undefined}>
            {index < at && <IconCircleCheck size={20} stroke={1.7} />}
            {index === at && <Loader size={20} />}
            {index > at && <IconCircle size={20} stroke={1.7} />}
            <div>
              <Text size="sm" fw={600} c={index > at ? 'dimmed' : undefined}>
                {title}
              </Text>
              <Text size="sm" c="dimmed" role={index === at ? 'status' : undefined}>
                {notes[index]}
              </Text>
              {index === 2 && at === 2 && downloaded !== undefined && (
                <Progress aria-label="Download" size="xs" mt={6} value={100 * downloaded} />
              )}
            </div>
          </li>
        ))}
      </ol>
      <Problem error={error} />
    </Stack>
  );
}
