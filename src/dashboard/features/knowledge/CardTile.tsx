import { ActionIcon, Badge, Button, Group, Paper, Stack, Switch, Text, Title } from '@mantine/core';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { CardOverview } from '../../../contract/cards.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { CardFreshness } from '../transfer/CardFreshness.tsx';
import { LeftOut } from '../transfer/LeftOut.tsx';

interface Props {
  card: CardOverview;
  isDetails: boolean;
  onEdit(): void;
  onDelete(): void;
}

export function CardTile({ card, isDetails, onEdit, onDelete }: Props): ReactNode {
  const allowChat = useAction(
    (useInChat: boolean) => api.put(`/api/content-cards/${card.id}`, { contentCardData: { useInChat } }),
    { refresh: ['cards'] },
  );
  const mayPublish = useMayPublish();
  const inChat = allowChat.isPending ? allowChat.variables : card.useInChat;

  return (
    <Paper component="article" aria-label={card.title} data-id={card.id} withBorder p="md" miw={0}>
      <Stack gap="xs" h="100%">
        <Group gap={2} wrap="nowrap" align="flex-start">
          <Title order={3} flex={1} lineClamp={2} dir="auto" pt={3}>
            {card.title}
          </Title>
          {mayPublish ? (
            <>
              <ActionIcon
                variant="subtle"
                color="gray"
                aria-label={`Edit ${card.title}`}
                title="Edit"
                onClick={onEdit}
              >
                <IconPencil size={18} stroke={1.7} />
              </ActionIcon>
              <ActionIcon
                variant="subtle"
                color="gray"
                aria-label={`Delete ${card.title}`}
                title="Delete"
                onClick={onDelete}
              >
                <IconTrash size={18} stroke={1.7} />
              </ActionIcon>
            </>
          ) : (
            <Button variant="default" size="compact-sm" aria-label={`Read ${card.title}`} onClick={onEdit}>
              Read
            </Button>
          )}
        </Group>
        <Text size="sm" c="dimmed" lineClamp={5} dir="auto" style={{ whiteSpace: 'pre-line' }}>
          {card.description || 'No data'}
        </Text>
        {isDetails && mayPublish && (
          <Button variant="light" size="xs" onClick={onEdit}>
            Check or correct these details
          </Button>
        )}
        {card.summaryError && (
          <Text size="xs" c="var(--mantine-color-error)">
            The language model wrote no summary. {card.summaryError}
          </Text>
        )}
        <LeftOut notes={card.leftOut} />
        {card.url && <CardFreshness card={card} />}
        <Group justify="space-between" gap="xs" mt="auto" pt="xs">
          <Switch
            size="xs"
            label={inChat ? 'Chat may quote this' : 'Hidden from chat'}
            aria-label={`Chat may quote ${card.title}`}
            checked={inChat}
            disabled={!mayPublish}
            onChange={({ target }) => allowChat.mutate(target.checked)}
          />
          {card.summarizing ? (
            <Badge color="gray">Summarising...</Badge>
          ) : (
            card.example && <Badge color="blue">Example</Badge>
          )}
        </Group>
      </Stack>
    </Paper>
  );
}
