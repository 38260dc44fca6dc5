import { Button, Group, Paper, SimpleGrid, Text, Title } from '@mantine/core';
import { IconListDetails } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { Empty } from '../../ui/Empty.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { ProposalsNotice } from '../faqs/ProposalsNotice.tsx';
import { useFaqs } from '../faqs/queries.ts';
import { TranslationsNotice } from '../translations/TranslationsNotice.tsx';
import { AttentionNotice } from '../upkeep/AttentionNotice.tsx';
import { FaqCommandsProvider, useFaqCommands } from './commands.tsx';
import { DraftingNotice } from './DraftingNotice.tsx';
import { FaqBrowser } from './FaqBrowser.tsx';
import { FaqTools } from './FaqTools.tsx';

function Way({ title, text, children }: { title: string; text: string; children: ReactNode }): ReactNode {
  return (
    <Paper withBorder p="lg">
      <Title order={3}>{title}</Title>
      <Text size="sm" c="dimmed" mt={4} mb="md">
        {text}
      </Text>
      <Group justify="center">{children}</Group>
    </Paper>
  );
}

function NoFaqs(): ReactNode {
  const { edit } = useFaqCommands();
  return (
    <Empty
      icon={IconListDetails}
      title="Let's Build Your FAQ!"
      text="Choose how to start. If you already have FAQs somewhere, import them under More tools."
    >
      <SimpleGrid cols={{ base: 1, xs: 2 }} maw={640}>
        <Way
          title="Batch build with AI"
          text="Give Askwell your documents or website, and review what it drafts."
        >
          <Button component={Link} to="/knowledge">
            Go to Knowledge Base
          </Button>
        </Way>
        <Way title="Single entry" text="Write one question and its answer yourself, in your own words.">
          <Button variant="default" onClick={() => edit()}>
            Add FAQ
          </Button>
        </Way>
      </SimpleGrid>
    </Empty>
  );
}

export function FaqScreen(): ReactNode {
  const faqs = useFaqs();
  const status = useSearchParams()[0].get('status');
  // Discarding the very last draft must leave its Undo on the screen.
  const reviewing = status === 'draft';
  return (
    <FaqCommandsProvider>
      <Screen
        title="My FAQs"
        actions={<FaqTools reviewing={reviewing} hasFaqs={Boolean(faqs.data?.length)} />}
      >
        {status !== 'proposed' && <ProposalsNotice />}
        <AttentionNotice />
        <TranslationsNotice />
        <DraftingNotice />
        <Loaded query={faqs}>
          {(all) =>
            all.length === 0 && !reviewing ? (
              <NoFaqs />
            ) : (
              <FaqBrowser faqs={all} fresh={faqs.isFetchedAfterMount} />
            )
          }
        </Loaded>
      </Screen>
    </FaqCommandsProvider>
  );
}
