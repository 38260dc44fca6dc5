import { Box, Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { HelpfulWording } from '../../../contract/insights.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { plural } from '../../lib/format.ts';
import { refresh } from '../../lib/query-client.ts';
import { toastWithUndo } from '../../lib/toast.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { addAlternates } from '../faqs/alternates.ts';

const ROWS = 5;

/** Questions that a suggestion settled. Nothing shows while there are none. */
export function HelpfulWordings(): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ['gaps', 'helpful-wordings'],
    queryFn: () => api.get<{ wordings: HelpfulWording[] }>('/api/helpful-wordings'),
  });
  const add = useAction(({ faqId, wording }: HelpfulWording) => addAlternates(faqId, [wording]), {
    onSuccess: (undo) => toastWithUndo('Added as another way to ask.', undo),
  });
  const dismiss = useAction((id: string) => api.post(`/api/helpful-wordings/${id}/dismiss`), {
    refresh: ['gaps'],
    onSuccess: (_reply, id) =>
      toastWithUndo('Wording dismissed.', () =>
        api.post(`/api/helpful-wordings/${id}/restore`).then(() => refresh('gaps')),
      ),
  });
  if (!data?.wordings.length) return <Problem error={error} onRetry={() => refetch()} />;

  return (
    <Panel
      title="Answered by a suggestion"
      description="Add a visitor's words to the FAQ that helped them, and the chatbot gives it at once. Dismiss any that name a person."
    >
      <Stack component="ul" aria-label="Answered by a suggestion" m={0} p={0}>
        {data.wordings.slice(0, ROWS).map((offer) => (
          <Group component="li" key={offer.id} gap="xs">
            <Box flex="1 1 16rem" miw={0}>
              <Text fw={600}>
                <bdi>{offer.wording}</bdi>
              </Text>
              <Text size="sm" c="dimmed">
                {plural(offer.count, 'visitor')} found “<bdi>{offer.question}</bdi>” helpful
              </Text>
            </Box>
            <Group gap={6}>
              <Button
                variant="light"
                size="xs"
                px={10}
                disabled={add.isPending}
                onClick={() => add.mutate(offer)}
              >
                Add to this FAQ
              </Button>
              <Button variant="default" size="xs" px={10} onClick={() => dismiss.mutate(offer.id)}>
                Dismiss
              </Button>
            </Group>
          </Group>
        ))}
      </Stack>
      {data.wordings.length > ROWS && (
        <Text size="sm" c="dimmed" mt="md">
          {plural(data.wordings.length - ROWS, 'more follows', 'more follow')} as you settle these.
        </Text>
      )}
    </Panel>
  );
}
