import { Button } from '@mantine/core';
import { IconPlus, IconSparkles } from '@tabler/icons-react';
import { type ReactNode, Suspense, useState } from 'react';
import { lazily } from '../../lib/chunks.ts';
import { Empty } from '../../ui/Empty.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { WriterStatus } from '../authoring/WriterStatus.tsx';
import { useFaqCounts } from '../faqs/queries.ts';
import { WebsiteButton, WebsiteDialog, WebsitePanel } from '../transfer/ReadWebsite.tsx';
import { UploadButton, UploadDialog, UploadPanel } from '../transfer/UploadCards.tsx';
import { useUploads } from '../transfer/uploads.ts';
import { useWebsiteReading } from '../transfer/website-reading.ts';
import { AttentionNotice } from '../upkeep/AttentionNotice.tsx';
import { Documents } from './Documents.tsx';
import { ExampleNotice } from './Example.tsx';
import { GenerateButton, GenerateReminder, GenerationStatus, useGeneration } from './Generation.tsx';
import { useCards } from './queries.ts';
import { Welcome } from './Welcome.tsx';

const CardModal = lazily(async () => (await import('./CardModal.tsx')).CardModal);

export function KnowledgeScreen(): ReactNode {
  const cards = useCards();
  const faqCounts = useFaqCounts();
  const generation = useGeneration();
  const website = useWebsiteReading();
  const uploads = useUploads();
  const [form, setForm] = useState<{ id?: string }>();
  const hasCards = Boolean(cards.data?.length);
  const awaitsFaqs = hasCards && faqCounts.data?.total === 0 && !generation.running;
  const add = (): void => setForm({});

  const actions = (
    <>
      <Button variant="default" leftSection={<IconPlus size={16} />} onClick={add}>
        Add Knowledge
      </Button>
      <GenerateButton generation={generation} disabled={!hasCards} />
    </>
  );
  const moreSources = (
    <>
      <WebsiteButton website={website} />
      <UploadButton uploads={uploads} />
    </>
  );

  return (
    <Screen
      title="Knowledge Base"
      description="What your business knows. FAQs are drafted from it."
      actions={actions}
    >
      <AttentionNotice />
      <GenerationStatus generation={generation} />
      {awaitsFaqs && (
        <Empty
          icon={IconSparkles}
          title="Knowledge Added, but No FAQs Generated"
          text="Askwell drafts questions and answers from your documents. Nothing goes live until you publish it."
        >
          <GenerateButton generation={generation} />
        </Empty>
      )}
      <Loaded query={cards}>
        {(cards) => (
          <>
            {cards.some((card) => card.example) && <ExampleNotice />}
            {cards.length === 0 ? (
              <Welcome onAdd={add}>
                <WebsitePanel website={website} />
                <UploadPanel uploads={uploads} />
              </Welcome>
            ) : (
              <Documents cards={cards} actions={moreSources} onEdit={(id) => setForm({ id })} />
            )}
          </>
        )}
      </Loaded>
      <WriterStatus />
      {cards.isFetchedAfterMount && faqCounts.isFetchedAfterMount && (
        <GenerateReminder due={awaitsFaqs && !form && !website.reading.job} onGenerate={generation.start} />
      )}
      <WebsiteDialog website={website} onGenerate={generation.start} />
      <UploadDialog uploads={uploads} />
      <Suspense>{form && <CardModal id={form.id} onClose={() => setForm(undefined)} />}</Suspense>
    </Screen>
  );
}
