import { Alert, Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Fragment, type ReactNode, useRef } from 'react';
import { Link } from 'react-router';
import type { OldDetail } from '../../../contract/upkeep.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { refresh } from '../../lib/query-client.ts';
import { useRise } from '../../lib/rise.ts';
import { toastWithAction, toastWithUndo } from '../../lib/toast.tsx';

const TITLE = 'Your cards still give a detail that has changed';
const CARDS_SHOWN = 5;

function setDismissed(text: string, dismissed: boolean): Promise<void> {
  return api.put('/api/old-details', { text, dismissed }).then(() => refresh('cards'));
}

function Places({ text, cards }: OldDetail): ReactNode {
  return (
    <Text size="sm" flex="1 1 14rem">
      <b>
        <bdi>{text}</bdi>
      </b>{' '}
      stands in{' '}
      {cards.slice(0, CARDS_SHOWN).map(({ id, title, inLink }, at) => (
        <Fragment key={id}>
          {at > 0 && ', '}
          <Anchor component={Link} to={`/knowledge?card=${id}`} inherit c="inherit" underline="always">
            <bdi>{title}</bdi>
          </Anchor>
          {inLink && ' (behind a link)'}
        </Fragment>
      ))}
      {cards.length > CARDS_SHOWN && ` and ${cards.length - CARDS_SHOWN} more`}
    </Text>
  );
}

/** Where a corrected business detail still stands. It is loaded again each time that `isChecked` turns true. */
export function OldDetailsNotice({ isChecked }: { isChecked: boolean }): ReactNode {
  const { data: details } = useQuery({
    queryKey: ['cards', 'old-details'],
    queryFn: async () => (await api.get<{ details: OldDetail[] }>('/api/old-details')).details,
    enabled: isChecked,
  });
  const dismiss = useAction((text: string) => setDismissed(text, true), {
    onSuccess: (_reply, text) => toastWithUndo('Kept as it is.', () => setDismissed(text, false)),
  });
  const notice = useRef<HTMLDivElement>(null);
  useRise(details?.length, () =>
    (notice.current?.getBoundingClientRect().top ?? 0) < 0
      ? toastWithAction(`${TITLE}.`, 'Show', () => notice.current?.scrollIntoView())
      : undefined,
  );
  if (!details?.length) return null;

  return (
    <Alert ref={notice} color="yellow" role="status" title={TITLE} icon={<IconAlertTriangle size={22} />}>
      <Stack gap="xs">
        <Text size="sm">
          Your business details now say otherwise, so the chatbot does not quote these places. Correct them,
          and your website if they come from there.
        </Text>
        {details.map((detail) => (
          <Group key={detail.text} gap="xs">
            <Places {...detail} />
            <Button
              variant="default"
              size="xs"
              aria-label={`Still correct there: ${detail.text}`}
              onClick={() => dismiss.mutate(detail.text)}
            >
              Still correct there
            </Button>
          </Group>
        ))}
      </Stack>
    </Alert>
  );
}
