import { Button, Group, Paper, SimpleGrid, Stack, Text, ThemeIcon } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Panel } from '../../ui/Panel.tsx';
import { useFaqCounts } from '../faqs/queries.ts';
import { useCards } from '../knowledge/queries.ts';

/** Leads a new account to its first published FAQ, and then disappears. */
export function NextSteps(): ReactNode {
  const faqs = useFaqCounts().data;
  const cards = useCards().data;
  if (!faqs || !cards || faqs.visible > 0) return null;

  const steps = [
    {
      title: 'Add what you know',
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
      text: 'Then share the link, or embed it in your site.',
      action: 'Review FAQs',
      to: faqs.drafts > 0 ? '/faq?status=draft' : '/faq',
    },
  ];
  const current = faqs.total > 0 ? 2 : Math.min(cards.length, 1);

  return (
    <Panel title="Next steps" description="Three steps to a live help page.">
      <SimpleGrid cols={{ base: 1, sm: 3 }}>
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
