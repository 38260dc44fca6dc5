import { Anchor, Box, Button, Group, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { IconBooks, IconPlus } from '@tabler/icons-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router';
import { Empty } from '../../ui/Empty.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { UploadPanel } from '../transfer/UploadCards.tsx';
import type { Uploads } from '../transfer/uploads.ts';
import { WebsiteForm } from '../website/WebsiteForm.tsx';
import { LoadExampleButton } from './Example.tsx';

export function Welcome(form: ComponentProps<typeof WebsiteForm>): ReactNode {
  return (
    <Paper withBorder px={{ base: 'md', sm: 'lg' }} py={{ base: 'xl', sm: 56 }}>
      <Stack maw={560} mx="auto" gap="lg">
        <Box ta="center">
          <Title order={2} size="1.5rem">
            Welcome! Let's Get Started.
          </Title>
          <Text c="dimmed" mt={6}>
            Enter your website's address, and Askwell drafts your FAQs from it. Nothing goes live until you
            publish it.
          </Text>
        </Box>
        <WebsiteForm {...form}>
          <Anchor component={Link} to="/questions" size="sm" py={2}>
            No website? Answer a few questions
          </Anchor>
        </WebsiteForm>
      </Stack>
    </Paper>
  );
}

/** For a writer, who cannot add any. */
export function NoKnowledge(): ReactNode {
  return (
    <Empty
      icon={IconBooks}
      title="No documents yet"
      text="Once the owner or a colleague adds some, you can read them here and draft FAQs from them."
    />
  );
}

/** The ways to bring knowledge in without a website. */
export function OtherStarts({ uploads, onAdd }: { uploads: Uploads; onAdd(): void }): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg">
      <Panel
        title="Write or paste"
        description="Click Add Knowledge and paste what your customers ask about: prices, delivery, returns, opening hours."
      >
        <Group gap="xs">
          <Button variant="default" leftSection={<IconPlus size={16} />} onClick={onAdd}>
            Add Knowledge
          </Button>
          <LoadExampleButton />
        </Group>
      </Panel>
      <UploadPanel uploads={uploads} />
    </SimpleGrid>
  );
}
