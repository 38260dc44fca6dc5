import { Button, Group, Paper, SimpleGrid, Stack, Text, ThemeIcon } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { FaqCounts } from '../../../contract/faqs.ts';
import { api } from '../../lib/api.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useSession } from '../accounts/session.ts';
import { useCards } from '../cards/queries.ts';
import { useFaqCounts } from '../faqs/queries.ts';

/** How many of the steps are done. */
function progress({ visible, total }: FaqCounts, cards: number): number {
  if (visible > 0) return 3;
  return total > 0 ? 2 : Math.min(cards, 1);
}

function Steps({ faqs }: { faqs: FaqCounts }): ReactNode {
  const cards = useCards().data;
  if (!cards) return null;

  const steps = [
    {
      title: 'Add knowledge',
      text: 'Your website, files, or text that you paste.',
      action: 'Add knowledge',
      to: '/knowledge',
    },
    {
      title: 'Generate FAQs',
      text: 'Askwell drafts questions and answers from it.',
      action: 'Generate FAQs',
      to: '/knowledge',
    },
    {
      title: 'Review and publish',
      text: 'Nothing goes live until you publish it.',
      action: 'Review FAQs',
      to: faqs.drafts > 0 ? '/faq?status=draft' : '/faq',
    },
    {
      title: 'Name and share',
      text: 'Give the page your name and look. Then press Embed, or share the View Live link.',
      action: 'Name your page',
      to: '/settings',
    },
  ];
  const current = progress(faqs, cards.length);

  return (
    <Panel title="Next steps" description="Four steps to your first visitor.">
      <SimpleGrid cols={{ base: 1, xs: 2, md: 4 }}>
        {steps.map(({ title, text, action, to }, index) => (
          <Paper
            key={title}
            p="md"
            bg={index === current ? 'var(--mantine-primary-color-light)' : 'var(--page)'}
          >
            <Stack gap="xs" align="flex-start">
              <Group gap="xs" wrap="nowrap">
                <ThemeIcon
                  size={26}
                  radius="xl"
                  fz="sm"
                  fw={600}
                  variant={index <= current ? 'filled' : 'default'}
                >
                  {index < current ? <IconCheck size={16} role="img" aria-label="Done" /> : index + 1}
                </ThemeIcon>
                <Text fw={600}>{title}</Text>
              </Group>
              <Text size="sm">{text}</Text>
              {index === current && (
                <Button component={Link} to={to}>
                  {action}
                </Button>
              )}
            </Stack>
          </Paper>
        ))}
      </SimpleGrid>
    </Panel>
  );
}

/** Leads a new account to a live page, and disappears with its first visit or chat. */
export function NextSteps({ usesInPeriod }: { usesInPeriod: number | undefined }): ReactNode {
  const { publicId } = useSession();
  const faqs = useFaqCounts().data;
  const visits = useQuery({
    queryKey: ['analytics', 'ever'],
    queryFn: () => api.get<{ totalVisits: number }>(`/api/unique-visitors/${publicId}`),
    // Counting all time is slow for a busy page, whose period already says enough.
    enabled: usesInPeriod === 0,
  }).data?.totalVisits;
  const neverVisited = !usesInPeriod && visits === 0;
  return faqs && (faqs.visible === 0 || neverVisited) ? <Steps faqs={faqs} /> : null;
}
