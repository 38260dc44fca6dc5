import { Button } from '@mantine/core';
import { IconPlus, IconSparkles } from '@tabler/icons-react';
import { type ReactNode, Suspense, useState } from 'react';
import { useSearchParams } from 'react-router';
import { lazily } from '../../lib/chunks.ts';
import { Empty } from '../../ui/Empty.tsx';
import { Loaded, Loading } from '../../ui/Loaded.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { WriterStatus } from '../authoring/WriterStatus.tsx';
import { useCards } from '../cards/queries.ts';
import { useFaqCounts } from '../faqs/queries.ts';
import { UploadButton, UploadDialog } from '../transfer/UploadCards.tsx';
import { useUploads } from '../transfer/uploads.ts';
import { AttentionNotice } from '../upkeep/AttentionNotice.tsx';
import { useDrafting } from '../website/drafting.ts';
import { WebsiteButton, WebsiteDialog } from '../website/ReadWebsite.tsx';
import { useWebsiteReading } from '../website/website-reading.ts';
import { Documents } from './Documents.tsx';
import { ExampleNotice } from './Example.tsx';
import { GenerateButton, GenerateReminder, GenerationStatus, useGeneration } from './Generation.tsx';
import { NoKnowledge, OtherStarts, Welcome } from './Welcome.tsx';

const CardModal = lazily(async () => (await import('./CardModal.tsx')).CardModal);
const WebsiteRun = lazily(async () => (await import('../website/WebsiteRun.tsx')).WebsiteRun);

export function KnowledgeScreen(): ReactNode {
  const cards = useCards();
  const faqCounts = useFaqCounts();
  const generation = useGeneration();
  const website = useWebsiteReading();
  const drafting = useDrafting();
  const uploads = useUploads();
  const [opened, setForm] = useState<{ id?: string }>();
  const [params, setParams] = useSearchParams();
  const linked = params.get('card');
  const form = linked ? { id: linked } : opened;
  const mayPublish = useMayPublish();
  const hasCards = Boolean(cards.data?.length);
  const hasRun = drafting.running || drafting.job !== undefined;
  const isQuiet = !(hasRun || drafting.looking || generation.running || generation.looking);
  const awaitsFaqs = hasCards && faqCounts.data?.total === 0 && isQuiet;
  const edit = (id: string): void => setForm({ id });
  const draftFromTop = (address: string): void => {
    drafting.start(address);
    scrollTo({ top: 0 });
  };
  const add = (): void => setForm({});
  const closeForm = (): void => (linked ? setParams({}, { replace: true }) : setForm(undefined));

  const actions = (
    <>
      {mayPublish && (
        <Button variant="default" leftSection={<IconPlus size={16} />} onClick={add}>
          Add Knowledge
        </Button>
      )}
      <GenerateButton generation={generation} disabled={!hasCards || drafting.running} modest={hasRun} />
    </>
  );
  const moreSources = mayPublish && (
    <>
      <WebsiteButton website={website} />
      <UploadButton uploads={uploads} />
    </>
  );
  const firstSteps = drafting.looking ? (
    <Loading />
  ) : (
    <>
      {!hasRun && (
        <Welcome
          initial={drafting.address}
          error={drafting.error}
          onDraft={drafting.start}
          onChoosePages={website.find}
        />
      )}
      {website.hidden && <WebsiteButton website={website} />}
      {!drafting.running && <OtherStarts uploads={uploads} onAdd={add} />}
    </>
  );

  return (
    <Screen
      title="Knowledge Base"
      description="What your business knows. FAQs are drafted from it."
      actions={actions}
    >
      <AttentionNotice />
      {hasCards && !hasRun && <Problem title="Your website could not be read" error={drafting.error} />}
      <GenerationStatus generation={generation} />
      <Suspense fallback={<Loading />}>
        {hasRun && mayPublish && (
          <WebsiteRun drafting={drafting} onChoosePages={website.find} onEditCard={edit} />
        )}
      </Suspense>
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
            {mayPublish && cards.some((card) => card.example) && <ExampleNotice />}
            {cards.length === 0 ? (
              mayPublish ? (
                firstSteps
              ) : (
                <NoKnowledge />
              )
            ) : (
              <Documents cards={cards} actions={moreSources} onEdit={edit} />
            )}
          </>
        )}
      </Loaded>
      {mayPublish && <WriterStatus />}
      {cards.isFetchedAfterMount &&
        faqCounts.isFetchedAfterMount &&
        !drafting.looking &&
        !generation.looking && (
          <GenerateReminder
            due={awaitsFaqs && !form && !website.reading.job && !generation.job}
            onGenerate={generation.start}
          />
        )}
      {mayPublish && <WebsiteDialog website={website} onDraft={draftFromTop} onGenerate={generation.start} />}
      <UploadDialog uploads={uploads} />
      <Suspense>{form && <CardModal id={form.id} onClose={closeForm} />}</Suspense>
    </Screen>
  );
}
