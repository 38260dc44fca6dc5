import { Anchor, Button, Group, Stack, Switch, Text } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { CardOverview } from '../../../contract/cards.ts';
import type { Reread } from '../../../contract/transfer.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { formatMoment } from '../../lib/format.ts';
import { refresh } from '../../lib/query-client.ts';
import { toast } from '../../lib/toast.tsx';
import { ForPublishers } from '../accounts/Publishers.tsx';
import { useCardSources } from '../cards/sources.ts';
import { shortAddress } from './address.ts';
import { TextChange } from './TextChange.tsx';

interface Props {
  card: CardOverview;
}

/** On a card with a web address: when it was read, and reading it again. */
export function CardFreshness({ card }: Props): ReactNode {
  const path = `/api/card-sources/${card.id}`;
  const [comparing, setComparing] = useState<'pending' | 'earlier'>();
  const source = useCardSources().data?.find(({ cardId }) => cardId === card.id);
  const setWeekly = useAction((weekly: boolean) => api.put(path, { weekly }), { refresh: ['cards'] });
  // A failure is noted on the card too.
  const read = useAction(() => api.post<Reread>(`${path}/read`).finally(() => refresh('cards')), {
    refresh: ['faqs'],
    onSuccess({ outcome }) {
      if (outcome === 'pending') setComparing('pending');
      else
        toast(
          outcome === 'updated'
            ? 'The page has changed, and the card is up to date.'
            : 'The page has not changed.',
        );
    },
  });

  return (
    <Stack gap={6} pt="xs" style={{ borderTop: '1px solid var(--line)' }}>
      <div>
        <Anchor
          href={card.url ?? ''}
          target="_blank"
          rel="noreferrer"
          size="xs"
          display="block"
          py={4}
          truncate
        >
          {shortAddress(card.url ?? '')}
        </Anchor>
        {source?.readAt && (
          <Text size="xs" c="dimmed">
            Read {formatMoment(source.readAt)}
          </Text>
        )}
      </div>
      {source?.error && (
        <Text size="xs" c="var(--mantine-color-error)">
          The last reading failed, so the card is unchanged. {source.error}
        </Text>
      )}
      <ForPublishers>
        <Group gap="xs">
          {source?.hasPending && (
            <Button variant="light" color="yellow" size="xs" onClick={() => setComparing('pending')}>
              Review page change
            </Button>
          )}
          <Button
            variant="default"
            size="xs"
            leftSection={<IconRefresh size={14} />}
            loading={read.isPending}
            onClick={() => read.mutate()}
          >
            Read again
          </Button>
          {source?.hasEarlier && (
            <Button variant="default" size="xs" onClick={() => setComparing('earlier')}>
              Earlier text
            </Button>
          )}
          <Switch
            size="xs"
            label="Weekly"
            aria-label={`Read ${card.title} again weekly`}
            checked={setWeekly.isPending ? setWeekly.variables : (source?.weekly ?? true)}
            onChange={({ target }) => setWeekly.mutate(target.checked)}
          />
        </Group>
      </ForPublishers>
      {comparing && <TextChange cardId={card.id} other={comparing} onClose={() => setComparing(undefined)} />}
    </Stack>
  );
}
