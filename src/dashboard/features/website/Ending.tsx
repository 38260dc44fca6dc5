import { Button, CloseButton, Group, Stack, Text, Title } from '@mantine/core';
import { IconArrowRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Job } from '../../../contract/jobs.ts';
import type { WebsiteDraft } from '../../../contract/transfer.ts';
import { plural } from '../../lib/format.ts';
import { Problem } from '../../ui/Problem.tsx';
import { useFaqCounts } from '../faqs/queries.ts';
import { shortAddress } from '../transfer/address.ts';
import type { Drafting } from './drafting.ts';
import { WebsiteForm } from './WebsiteForm.tsx';
import classes from './website.module.css';

const ANSWER_BELOW = 'You can answer the questions below instead, in a line each.';

function describe(
  { state, result }: Job<WebsiteDraft>,
  site: string,
  waiting: number,
): [title: string, text: string] {
  const { pagesRead = 0, generation, updatedIds = [], pendingIds = [] } = result ?? {};
  const created = generation?.created ?? 0;
  const kept =
    created > 0 ? `${plural(created, 'draft')} made so far ${created === 1 ? 'is' : 'are'} kept. ` : '';
  if (state === 'cancelled')
    return ['Drafting stopped', `${kept}Start again, and it goes on where it left off.`];
  if (state === 'failed' && pagesRead === 0)
    return [
      'Your website could not be read',
      'Check the address and try again, or answer the questions below.',
    ];
  if (state === 'failed') return ['Drafting failed', `${kept}Start again, and it goes on where it left off.`];

  const read = [
    `Askwell read ${plural(pagesRead, 'page')} of ${site}.`,
    updatedIds.length > 0 && `${plural(updatedIds.length, 'card')} brought up to date.`,
    pendingIds.length > 0 && `${plural(pendingIds.length, 'card')} below with a page change to review.`,
  ]
    .filter(Boolean)
    .join(' ');
  if (created > 0 && waiting > 0)
    return [
      `${plural(Math.min(created, waiting), 'draft')} ready`,
      `${read} Nothing is live until you publish it.`,
    ];
  if (created > 0) return ['All drafts are reviewed', read];
  if (generation?.repeated || generation?.passages === 0)
    return ['Nothing new', `${read} It has drafted what they say before.`];
  return ['Your website says little that customers ask', `${read} ${ANSWER_BELOW}`];
}

interface Props {
  drafting: Drafting;
  job: Job<WebsiteDraft>;
  onChoosePages(address: string): void;
  onEditCard(id: string): void;
}

/** How a run ended, and what to do next. */
export function Ending({ drafting, job, onChoosePages, onEditCard }: Props): ReactNode {
  const counts = useFaqCounts();
  // Counts from before the run would say for a moment that no draft is left.
  const counted = counts.isFetchedAfterMount ? counts.data?.drafts : undefined;
  const waiting = counted ?? job.result?.generation?.created ?? 0;
  const [title, text] = describe(job, shortAddress(drafting.address), waiting);
  const detailsCardId = job.result?.detailsCardId;
  return (
    <Stack gap="md">
      <Group justify="space-between" align="flex-start" wrap="nowrap">
        <div className={classes.heading} role="status">
          <Title order={2} size="1.25rem">
            {title}
          </Title>
          <Text size="sm" c="dimmed">
            {text}
          </Text>
        </div>
        <CloseButton aria-label="Dismiss" onClick={drafting.reset} />
      </Group>
      <Problem error={job.error} />
      {job.state !== 'done' && (
        <WebsiteForm initial={drafting.address} onDraft={drafting.start} onChoosePages={onChoosePages} />
      )}
      {(waiting > 0 || detailsCardId) && (
        <Group gap="xs">
          {waiting > 0 && (
            <Button
              component={Link}
              to="/faq?status=draft"
              variant={job.state === 'done' ? 'filled' : 'default'}
              rightSection={<IconArrowRight size={16} />}
            >
              Review drafts
            </Button>
          )}
          {detailsCardId && (
            <Button variant="default" onClick={() => onEditCard(detailsCardId)}>
              Check business details
            </Button>
          )}
        </Group>
      )}
    </Stack>
  );
}
