import { Button, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { CardTexts } from '../../../contract/transfer.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { plural } from '../../lib/format.ts';
import { textLines } from '../../lib/text-lines.ts';
import { toast } from '../../lib/toast.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';

const MAX_LINES = 100;
const WORDING = {
  pending: {
    title: 'The page differs from this card',
    other: 'Only on the page',
    take: ['accept', "Use the page's text"],
  },
  earlier: {
    title: 'Earlier text',
    other: 'Only in the earlier text',
    take: ['restore', 'Restore earlier text'],
  },
} as const;

function OnlyIn({
  title,
  html,
  other,
  color,
}: {
  title: string;
  html: string;
  other: string;
  color: string;
}): ReactNode {
  const shared = new Set(textLines(other));
  const lines = [...new Set(textLines(html))].filter((line) => !shared.has(line));
  return (
    <Stack component="section" aria-label={title} gap="xs" miw={0}>
      <Title order={3}>{title}</Title>
      {lines.slice(0, MAX_LINES).map((line) => (
        <Text
          key={line}
          size="sm"
          dir="auto"
          p="xs"
          bdrs="sm"
          bg={`var(--mantine-color-${color}-light)`}
          style={{ overflowWrap: 'anywhere' }}
        >
          {line}
        </Text>
      ))}
      {(lines.length === 0 || lines.length > MAX_LINES) && (
        <Text size="sm" c="dimmed">
          {lines.length === 0 ? 'Nothing.' : `And ${plural(lines.length - MAX_LINES, 'more line')}.`}
        </Text>
      )}
    </Stack>
  );
}

interface Props {
  cardId: string;
  other: 'pending' | 'earlier';
  onClose(): void;
}

/** Compares a card with its page's new text or its own earlier one, and lets the owner choose. */
export function TextChange({ cardId, other, onClose }: Props): ReactNode {
  const path = `/api/card-sources/${cardId}`;
  const texts = useQuery({
    queryKey: ['card-texts', cardId],
    queryFn: () => api.get<CardTexts>(path),
    gcTime: 0,
  });
  const choose = useAction((choice: string) => api.post<{ message: string }>(`${path}/${choice}`), {
    refresh: ['cards', 'faqs'],
    onSuccess({ message }) {
      toast(message);
      onClose();
    },
  });
  const wording = WORDING[other];
  const [take, takeLabel] = wording.take;

  const actions = (
    <>
      <Button
        variant="default"
        disabled={choose.isPending}
        onClick={() => (other === 'pending' ? choose.mutate('dismiss') : onClose())}
      >
        Keep the card
      </Button>
      <Button disabled={!texts.data} loading={choose.isPending} onClick={() => choose.mutate(take)}>
        {takeLabel}
      </Button>
    </>
  );
  return (
    <Dialog title={wording.title} size={900} onClose={onClose} actions={actions}>
      <Text size="sm" c="dimmed" mb="md">
        These lines differ. If you replace the card's text, it is kept and can be restored.
      </Text>
      <Loaded query={texts}>
        {({ current, [other]: text }) => (
          <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg">
            <OnlyIn title="Only in the card" html={current} other={text ?? ''} color="red" />
            <OnlyIn title={wording.other} html={text ?? ''} other={current} color="green" />
          </SimpleGrid>
        )}
      </Loaded>
    </Dialog>
  );
}
