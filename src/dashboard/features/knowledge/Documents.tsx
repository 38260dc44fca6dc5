import { Box, Button, Group, SimpleGrid, Text, Title } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { CardOverview } from '../../../contract/cards.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { refresh } from '../../lib/query-client.ts';
import { toastWithUndo } from '../../lib/toast.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { SearchBox } from '../../ui/SearchBox.tsx';
import { useCardSources } from '../cards/sources.ts';
import { CardTile } from './CardTile.tsx';

const CARDS_AT_ONCE = 60;
const SEARCH_FROM = 10;

interface Props {
  cards: CardOverview[];
  actions: ReactNode;
  onEdit(id: string): void;
}

export function Documents({ cards, actions, onEdit }: Props): ReactNode {
  const [query, setQuery] = useState('');
  const [limit, setLimit] = useState(CARDS_AT_ONCE);
  const [deleting, setDeleting] = useState<string>();
  const remove = useAction((id: string) => api.delete(`/api/content-cards/${id}`), {
    refresh: ['cards', 'faqs'],
    onSuccess(_reply, id) {
      setDeleting(undefined);
      toastWithUndo('Card moved to the bin.', () =>
        api.post('/api/bin/cards/restore', { ids: [id] }).then(() => refresh('cards', 'faqs')),
      );
    },
  });
  const wanted = query.trim().toLowerCase();
  const details = new Set(
    useCardSources().data?.flatMap(({ cardId, isDetails }) => (isDetails ? cardId : [])),
  );
  const found = cards
    .filter((card) => `${card.title} ${card.description}`.toLowerCase().includes(wanted))
    .sort((a, b) => Number(details.has(b.id)) - Number(details.has(a.id)));

  return (
    <section>
      <Group justify="space-between" align="flex-end" mb="md" gap="sm">
        <Box>
          <Title order={2}>Documents</Title>
          <Text size="sm" c="dimmed">
            Add informative documents to build a robust FAQ. PRD, UX, marketing docs.
          </Text>
        </Box>
        <Group gap="xs">
          {(cards.length >= SEARCH_FROM || query) && (
            <SearchBox label="Search documents" value={query} onChange={setQuery} />
          )}
          {actions}
        </Group>
      </Group>
      <SimpleGrid cols={{ base: 1, sm: 2, md: 3 }}>
        {found.slice(0, limit).map((card) => (
          <CardTile
            key={card.id}
            card={card}
            isDetails={details.has(card.id)}
            onEdit={() => onEdit(card.id)}
            onDelete={() => setDeleting(card.id)}
          />
        ))}
      </SimpleGrid>
      {found.length === 0 && <Text c="dimmed">No document has these words in its title or summary.</Text>}
      {found.length > limit && (
        <Button variant="default" fullWidth mt="md" onClick={() => setLimit(limit + CARDS_AT_ONCE)}>
          Show more
        </Button>
      )}
      {deleting && (
        <Confirm
          title="Confirm Delete"
          message="Are you sure you want to delete this content card?"
          note="It moves to the bin. FAQs made from it stay, marked for you to check."
          busy={remove.isPending}
          onYes={() => remove.mutate(deleting)}
          onNo={() => setDeleting(undefined)}
        />
      )}
    </section>
  );
}
