import { Button, Stack, Text } from '@mantine/core';
import { IconSparkles, IconWorld } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Job, JobStarted } from '../../../contract/jobs.ts';
import type { SiteRead, SiteReading, SiteScan } from '../../../contract/transfer.ts';
import { api } from '../../lib/api.ts';
import { plural } from '../../lib/format.ts';
import { useJob } from '../../lib/job.ts';
import { refresh } from '../../lib/query-client.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { JobProgress } from '../../ui/JobProgress.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { AddressForm } from './AddressForm.tsx';
import { shortAddress } from './address.ts';
import { Notes } from './Notes.tsx';
import { PagePicker } from './PagePicker.tsx';

interface Props {
  /** `panel` is for the empty Knowledge Base screen. */
  variant: 'panel' | 'button';
  onGenerate(): void;
}

const TITLE = 'Read my website';
const PROMISE = 'Askwell finds your help, pricing and policy pages. You choose which become cards.';

function Outcome({
  job,
  onGenerate,
  onClose,
}: {
  job: Job<SiteRead>;
  onGenerate(): void;
  onClose(): void;
}): ReactNode {
  const { cardIds = [], skipped = [] } = job.result ?? {};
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
            ? `Askwell read ${plural(cardIds.length, 'page')} into your Knowledge Base. Next, let it draft questions and answers. Nothing goes live until you publish it.`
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

export function ReadWebsite({ variant, onGenerate }: Props): ReactNode {
  const [address, setAddress] = useState<string>();
  const [hidden, setHidden] = useState(false);
  const scan = useJob<SiteScan, string>((url) => api.post<JobStarted>('/api/website/scan', { url }));
  const reading = useJob<SiteRead, SiteReading>((body) => api.post<JobStarted>('/api/website/read', body), {
    resume: 'read-website',
    onEnd: () => hidden && close(),
  });

  function find(url: string): void {
    setAddress(url);
    scan.start(url);
  }

  // Cards are loaded only now: the first one takes the panel off the screen, and its dialog with it.
  function close(): void {
    if (scan.running && scan.job) scan.cancel();
    setAddress(undefined);
    setHidden(false);
    scan.reset();
    reading.reset();
    void refresh('cards');
  }

  function generate(): void {
    close();
    onGenerate();
  }

  const form = (
    <AddressForm
      label="Your website's address"
      placeholder="example.com"
      action="Find pages"
      initial={address}
      onSubmit={find}
    />
  );

  function step(): ReactNode {
    if (hidden) return null;
    if (reading.running) {
      const { done = 0, total = 0 } = reading.job ?? {};
      const label = total
        ? `Read ${done} of ${plural(total, 'page')}. This goes on if you close it.`
        : 'Starting to read...';
      return (
        <Dialog title={TITLE} size="lg" onClose={() => setHidden(true)}>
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
            {form}
            <Problem error={scan.error} />
          </Stack>
        )}
      </Dialog>
    );
  }

  const button = (
    <Button
      variant="default"
      size="xs"
      leftSection={<IconWorld size={14} />}
      onClick={() => (hidden ? setHidden(false) : setAddress(''))}
    >
      {hidden ? 'Reading your website...' : TITLE}
    </Button>
  );
  return (
    <>
      {variant === 'panel' ? (
        <Panel title={TITLE} description={PROMISE}>
          {hidden ? button : form}
        </Panel>
      ) : (
        button
      )}
      {step()}
    </>
  );
}
