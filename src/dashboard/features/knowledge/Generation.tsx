import { Alert, Button, Group, List, Paper, Text } from '@mantine/core';
import { IconSparkles } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import type { GenerationResult } from '../../../contract/authoring.ts';
import type { Job, JobStarted } from '../../../contract/jobs.ts';
import { api } from '../../lib/api.ts';
import { plural } from '../../lib/format.ts';
import { type FollowedJob, useJob } from '../../lib/job.ts';
import { refresh } from '../../lib/query-client.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { JobProgress } from '../../ui/JobProgress.tsx';
import { useModelWait } from '../authoring/model-wait.ts';

type Generation = FollowedJob<void, GenerationResult>;

const REVIEW = '/faq?status=draft';

export function useGeneration(): Generation {
  const navigate = useNavigate();
  return useJob(() => api.post<JobStarted>('/api/ai/generate-faqs', {}), {
    resume: 'generate-faqs',
    recall: ({ state, result }) => state === 'failed' || Boolean(result?.warnings.length),
    async onEnd({ state, result }: Job<GenerationResult>) {
      await refresh('faqs');
      // A slow model may finish while the owner is writing a card, which leaving would throw away.
      const busy = document.querySelector('[role="dialog"]');
      if (state === 'done' && result?.created && result.warnings.length === 0 && !busy) navigate(REVIEW);
    },
  });
}

export function GenerateButton({
  generation,
  disabled,
  modest,
}: {
  generation: Generation;
  disabled?: boolean;
  /** Set while the next step is another. */
  modest?: boolean;
}): ReactNode {
  return (
    <Button
      variant={modest ? 'default' : 'filled'}
      leftSection={<IconSparkles size={16} />}
      disabled={disabled || generation.running}
      onClick={() => generation.start()}
    >
      {generation.running ? 'Generating...' : 'Generate FAQ'}
    </Button>
  );
}

function describeProgress(job: Job<GenerationResult> | undefined): string {
  if (!job?.total) return 'Reading your documents...';
  return `Read ${job.done} of ${plural(job.total, 'passage')}, ${plural(job.result?.created ?? 0, 'draft')} so far. You can leave this screen meanwhile.`;
}

function describeEnd({ job, error }: Generation): [title: string, text: string] {
  const created = job?.result?.created ?? 0;
  const kept =
    created > 0 ? `${plural(created, 'draft')} made so far ${created === 1 ? 'is' : 'are'} kept.` : '';
  if (error) return ['FAQ generation failed', `${error} ${kept}`];
  if (job?.state === 'cancelled')
    return ['Generation stopped', `${kept} Generate FAQ goes on where it left off.`];
  if (created > 0) return [`${plural(created, 'draft')} ready`, 'Nothing is live until you publish it.'];
  if (job?.result?.passages === 0)
    return ['Nothing new', 'All your documents have been read before. Add or change one to get more FAQs.'];
  if (job?.result?.repeated)
    return ['Nothing new', 'Your page already has every question that these documents answer.'];
  return [
    'No new FAQs found',
    'These documents gave no new question that a customer would ask. Sections under headings, such as "Delivery" or "Returns", work best.',
  ];
}

/** A dialog can start a generation while the screen is scrolled far down. */
function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** The progress of a generation, and how it ended. */
export function GenerationStatus({ generation }: { generation: Generation }): ReactNode {
  const { job, error, running } = generation;
  const { waiting } = useModelWait();
  if (running) {
    return (
      <Paper ref={reveal} withBorder p="lg">
        <JobProgress
          label={error ?? waiting ?? describeProgress(job)}
          job={job}
          onCancel={generation.cancel}
        />
      </Paper>
    );
  }
  if (!job && !error) return null;

  const [title, text] = describeEnd(generation);
  const { created = 0, warnings = [] } = job?.result ?? {};
  return (
    <Alert
      color={error ? 'red' : warnings.length > 0 ? 'yellow' : 'brand'}
      title={title}
      withCloseButton
      closeButtonLabel="Dismiss"
      onClose={generation.reset}
    >
      {text}
      {warnings.length > 0 && (
        <List size="sm" mt="xs">
          {warnings.map((warning) => (
            <List.Item key={warning}>{warning}</List.Item>
          ))}
        </List>
      )}
      {created > 0 && (
        <Group mt="xs">
          <Button component={Link} to={REVIEW} size="xs">
            Review drafts
          </Button>
        </Group>
      )}
    </Alert>
  );
}

/** Reminds an owner who arrives with cards but no FAQs. It does not interrupt one who is adding cards. */
export function GenerateReminder({ due, onGenerate }: { due: boolean; onGenerate(): void }): ReactNode {
  const [open, setOpen] = useState(due);
  if (open && !due) setOpen(false);
  if (!open) return null;

  const actions = (
    <>
      <Button variant="default" onClick={() => setOpen(false)}>
        I will do it later
      </Button>
      <Button data-autofocus onClick={() => onGenerate()}>
        Generate FAQ
      </Button>
    </>
  );
  return (
    <Dialog
      title="Content Cards Found, but No FAQs Generated"
      onClose={() => setOpen(false)}
      actions={actions}
    >
      <Text>
        Your knowledge is ready to become questions and answers. You review every draft before it goes live.
      </Text>
    </Dialog>
  );
}
