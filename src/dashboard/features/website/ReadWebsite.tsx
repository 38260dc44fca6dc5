import { Button, Stack, Text } from '@mantine/core';
import { IconSparkles, IconWorld } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Job } from '../../../contract/jobs.ts';
import type { WebsiteRead } from '../../../contract/transfer.ts';
import { plural } from '../../lib/format.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { JobProgress } from '../../ui/JobProgress.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { shortAddress } from '../transfer/address.ts';
import { Notes } from '../transfer/Notes.tsx';
import { PagePicker } from './PagePicker.tsx';
import { WebsiteForm } from './WebsiteForm.tsx';
import { countPagesRead, type WebsiteReading } from './website-reading.ts';

interface Props {
  website: WebsiteReading;
}

const TITLE = 'Read my website';
const PROMISE = 'Askwell reads your pages into cards, and drafts FAQs from what is new or has changed.';

function Outcome({
  job,
  onGenerate,
  onClose,
}: {
  job: Job<WebsiteRead>;
  onGenerate(): void;
  onClose(): void;
}): ReactNode {
  const { cardIds = [], skipped = [] } = job.result ?? {};
  const pages = countPagesRead(job.result);
  const actions = (
    <>
      <Button variant="default" onClick={onClose}>
        Close
      </Button>
      {cardIds.length > 0 && (
        <Button data-autofocus leftSection={<IconSparkles size={16} />} onClick={onGenerate}>
          Generate FAQ
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={TITLE} size="lg" onClose={onClose} actions={actions}>
      <Stack>
        <Text role="status">
          {cardIds.length > 0
            ? `Askwell read ${plural(pages, 'page')} into your Knowledge Base. Next, let it draft questions and answers. Nothing goes live until you publish it.`
            : 'No page was read.'}
        </Text>
        <Problem error={job.error} />
        <Notes
          title={`${plural(skipped.length, 'page')} left out`}
          notes={skipped.map(({ url, reason }) => `${shortAddress(url)}: ${reason}`)}
        />
      </Stack>
    </Dialog>
  );
}

export function WebsiteButton({ website }: Props): ReactNode {
  return (
    <Button variant="default" size="xs" leftSection={<IconWorld size={14} />} onClick={website.open}>
      {website.hidden ? 'Reading your website...' : TITLE}
    </Button>
  );
}

/** The step that the reading has reached. */
export function WebsiteDialog({
  website,
  onDraft,
  onGenerate,
}: Props & { onDraft(address: string): void; onGenerate(): void }): ReactNode {
  const { address, scan, reading, hidden, close } = website;

  function generate(): void {
    close();
    onGenerate();
  }

  function draft(address: string): void {
    close();
    onDraft(address);
  }

  if (hidden) return null;
  if (reading.running) {
    const { done = 0, total = 0 } = reading.job ?? {};
    const label = total
      ? `Read ${done} of ${plural(total, 'page')}. This goes on if you close it.`
      : 'Starting to read...';
    return (
      <Dialog title={TITLE} size="lg" onClose={close}>
        <JobProgress label={reading.error ?? label} job={reading.job} onCancel={reading.cancel} />
      </Dialog>
    );
  }
  if (reading.job) return <Outcome job={reading.job} onGenerate={generate} onClose={close} />;
  if (scan.job?.result)
    return (
      <PagePicker
        pages={scan.job.result.pages}
        error={reading.error}
        onRead={reading.start}
        onClose={close}
      />
    );
  if (address === undefined) return null;
  return (
    <Dialog title={TITLE} size="lg" onClose={close}>
      {scan.running ? (
        <JobProgress label={scan.error ?? 'Looking for pages...'} job={scan.job} onCancel={scan.cancel} />
      ) : (
        <Stack>
          <Text size="sm" c="dimmed">
            {PROMISE}
          </Text>
          <WebsiteForm initial={address} onDraft={draft} onChoosePages={website.find} />
          <Problem error={scan.error} />
        </Stack>
      )}
    </Dialog>
  );
}
