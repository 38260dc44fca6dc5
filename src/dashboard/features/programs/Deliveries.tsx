import { Badge, Button, Text } from '@mantine/core';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { LIMITS } from '../../../contract/limits.ts';
import { DELIVERY_TITLES } from '../../../contract/webhook-events.ts';
import type { Delivery, Webhook } from '../../../contract/webhooks.ts';
import { type Action, useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { formatMoment } from '../../lib/format.ts';
import { toast, toastError } from '../../lib/toast.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Row, Rows } from '../accounts/Row.tsx';

const PAGE = 25;
const STATES = {
  waiting: { label: 'Waiting', color: 'gray' },
  delivered: { label: 'Delivered', color: 'green' },
  failed: { label: 'Failed', color: 'red' },
};

/** Sends by hand, and says how it went. */
export function useSending(path: string): Action<void, Delivery> {
  return useAction(() => api.post<Delivery>(path), {
    refresh: ['webhooks'],
    onSuccess: ({ problem }) => (problem ? toastError(problem) : toast('Delivered.')),
  });
}

function DeliveryRow({ delivery, enabled }: { delivery: Delivery; enabled: boolean }): ReactNode {
  const { id, type, at, state, problem, nextAt } = delivery;
  const sending = useSending(`/api/deliveries/${id}/resend`);
  const facts = [
    formatMoment(at),
    problem,
    enabled && problem && nextAt && `Next try ${formatMoment(nextAt)}`,
  ];
  return (
    <Row name={DELIVERY_TITLES[type]} note={facts.filter(Boolean).join(' · ')}>
      <Badge variant="light" color={STATES[state].color}>
        {STATES[state].label}
      </Badge>
      <Button variant="default" size="xs" loading={sending.isPending} onClick={() => sending.mutate()}>
        Send Again
      </Button>
    </Row>
  );
}

export function Deliveries({ webhook: { id, enabled } }: { webhook: Webhook }): ReactNode {
  const query = useInfiniteQuery({
    queryKey: ['webhooks', id],
    queryFn: ({ pageParam }) =>
      api.get<{ deliveries: Delivery[] }>(`/api/webhooks/${id}/deliveries?limit=${PAGE}&offset=${pageParam}`),
    initialPageParam: 0,
    getNextPageParam: ({ deliveries }, pages) => (deliveries.length < PAGE ? undefined : pages.length * PAGE),
    select: ({ pages }) => pages.flatMap((page) => page.deliveries),
    refetchInterval: 5000,
  });
  return (
    <Loaded query={query}>
      {(deliveries) =>
        deliveries.length === 0 ? (
          <Text size="sm" c="dimmed">
            Nothing has been sent in the last {LIMITS.deliveryDays} days.
          </Text>
        ) : (
          <>
            <Rows>
              {deliveries.map((delivery) => (
                <DeliveryRow key={delivery.id} delivery={delivery} enabled={enabled} />
              ))}
            </Rows>
            {query.hasNextPage && (
              <Button
                variant="default"
                loading={query.isFetchingNextPage}
                onClick={() => query.fetchNextPage()}
              >
                Show Earlier
              </Button>
            )}
          </>
        )
      }
    </Loaded>
  );
}
