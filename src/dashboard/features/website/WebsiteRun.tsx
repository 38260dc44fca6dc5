import { Paper, Stack } from '@mantine/core';
import { type ReactNode, Suspense } from 'react';
import { lazily } from '../../lib/chunks.ts';
import { plural } from '../../lib/format.ts';
import { useModelWait } from '../authoring/model-wait.ts';
import { shortAddress } from '../transfer/address.ts';
import { Notes } from '../transfer/Notes.tsx';
import { BrandOffer } from './BrandOffer.tsx';
import type { Drafting } from './drafting.ts';
import { Ending } from './Ending.tsx';
import { NewDrafts } from './NewDrafts.tsx';
import { Steps } from './Steps.tsx';

const OpenQuestionsPanel = lazily(
  async () => (await import('../questions/OpenQuestionsPanel.tsx')).OpenQuestionsPanel,
);

interface Props {
  drafting: Drafting;
  onChoosePages(address: string): void;
  onEditCard(id: string): void;
}

/** The one display from a website's address to its drafts, and the steps that follow. */
export function WebsiteRun(props: Props): ReactNode {
  const { job, running } = props.drafting;
  const { trouble } = useModelWait();
  const { cardIds = [], skipped = [], generation, brand } = job?.result ?? {};
  const hasRead = cardIds.length > 0;
  return (
    <>
      <Paper component="section" aria-label="Your website" withBorder p={{ base: 'md', sm: 'lg' }}>
        <Stack gap="md">
          {running || !job ? <Steps drafting={props.drafting} /> : <Ending {...props} job={job} />}
          {hasRead && <NewDrafts cardIds={cardIds} coming={running} />}
          {hasRead && <Notes notes={[...(trouble ? [trouble] : []), ...(generation?.warnings ?? [])]} />}
          {hasRead && !running && (
            <Notes
              title={`${plural(skipped.length, 'page')} left out`}
              notes={skipped.map(({ url, reason }) => `${shortAddress(url)}: ${reason}`)}
            />
          )}
        </Stack>
      </Paper>
      <BrandOffer brand={brand} />
      <Suspense>{!running && job?.state !== 'cancelled' && <OpenQuestionsPanel />}</Suspense>
    </>
  );
}
