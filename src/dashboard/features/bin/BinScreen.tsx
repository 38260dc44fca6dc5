import { Box, Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { BinnedCard, BinnedFaq } from '../../../contract/bin.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { formatMoment, plural } from '../../lib/format.ts';
import { toast } from '../../lib/toast.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useMayPublish } from '../accounts/Publishers.tsx';

type Binned = BinnedFaq | BinnedCard;

const ROWS_AT_ONCE = 50;

function Shelf({ topic, title, noun }: { topic: 'faqs' | 'cards'; title: string; noun: string }): ReactNode {
  const path = `/api/bin/${topic}`;
  const binned = useQuery({ queryKey: [topic, 'bin'], queryFn: () => api.get<Binned[]>(path) });
  const mayPublish = useMayPublish();
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  const [purging, setPurging] = useState<Binned[]>();
  const send = (action: string, items: Binned[]): Promise<unknown> =>
    api.post(`${path}/${action}`, { ids: items.map(({ id }) => id) });
  const restore = useAction((items: Binned[]) => send('restore', items), {
    refresh: [topic],
    onSuccess: (_reply, items) => toast(`${plural(items.length, noun)} restored.`),
  });
  const purge = useAction((items: Binned[]) => send('purge', items), {
    refresh: [topic],
    onSuccess: () => setPurging(undefined),
  });

  function buttons(items: Binned[], restoreLabel: string, purgeLabel: string): ReactNode {
    const areDrafts = items.every((item) => 'status' in item && item.status === 'draft');
    if (!mayPublish && !areDrafts) return null;
    return (
      <Group gap="xs">
        <Button
          variant="default"
          size="xs"
          disabled={restore.isPending}
          onClick={() => restore.mutate(items)}
        >
          {restoreLabel}
        </Button>
        {mayPublish && (
          <Button variant="subtle" color="red" size="xs" onClick={() => setPurging(items)}>
            {purgeLabel}
          </Button>
        )}
      </Group>
    );
  }

  return (
    <Panel
      title={title}
      actions={
        binned.data && binned.data.length > 1 && buttons(binned.data, 'Restore all', 'Delete all for good')
      }
    >
      <Loaded query={binned}>
        {(items) => (
          <Stack gap="sm">
            {items.length === 0 && (
              <Text size="sm" c="dimmed">
                No deleted {noun}s.
              </Text>
            )}
            {items.slice(0, limit).map((item) => (
              <Group
                key={item.id}
                role="group"
                aria-label={item.title}
                gap="xs"
                pt="sm"
                style={{ borderTop: '1px solid var(--line)' }}
              >
                <Box flex="1 1 14rem" miw={0}>
                  <Text size="sm" fw={550}>
                    <bdi>{item.title}</bdi>
                  </Text>
                  <Text size="xs" c="dimmed">
                    Deleted {formatMoment(item.deletedAt)}
                  </Text>
                </Box>
                {buttons([item], 'Restore', 'Delete for good')}
              </Group>
            ))}
            {items.length > limit && (
              <Button variant="default" onClick={() => setLimit(limit + ROWS_AT_ONCE)}>
                Show more
              </Button>
            )}
          </Stack>
        )}
      </Loaded>
      {purging && (
        <Confirm
          message={`Delete ${plural(purging.length, noun)} for good?`}
          note="This cannot be undone."
          busy={purge.isPending}
          onYes={() => purge.mutate(purging)}
          onNo={() => setPurging(undefined)}
        />
      )}
    </Panel>
  );
}

export function BinScreen(): ReactNode {
  return (
    <Screen title="Bin" description="What you delete stays here until you delete it for good.">
      <Shelf topic="faqs" title="FAQs" noun="FAQ" />
      <Shelf topic="cards" title="Knowledge cards" noun="card" />
    </Screen>
  );
}
