import { Button, Checkbox, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { CardOverview } from '../../../contract/cards.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { saveSettings } from '../settings/queries.ts';

/** Asks, at the first publish, which cards the chatbot may quote. Closing it leaves them as they are, and is an answer too. */
export function ChatCardsModal({ cards, onClose }: { cards: CardOverview[]; onClose(): void }): ReactNode {
  const [allowed, setAllowed] = useState(cards.filter((card) => card.useInChat).map((card) => card.id));
  const save = useAction(
    async () => {
      const contentCards = cards
        .filter(({ id, useInChat }) => useInChat !== allowed.includes(id))
        .map(({ id, useInChat }) => ({ id, useInChat: !useInChat }));
      await api.post('/api/save', { contentCards });
      await saveSettings({ chatCardsChosen: true });
    },
    { refresh: ['cards'], onSuccess: onClose },
  );
  const leave = useAction(() => saveSettings({ chatCardsChosen: true }));
  function close(): void {
    leave.mutate();
    onClose();
  }
  const all = allowed.length === cards.length;

  const actions = (
    <>
      <Button
        variant="subtle"
        mr="auto"
        px="xs"
        onClick={() => setAllowed(all ? [] : cards.map((card) => card.id))}
      >
        {all ? 'Select none' : 'Select all'}
      </Button>
      <Button loading={save.isPending} data-autofocus onClick={() => save.mutate()}>
        Save choice
      </Button>
    </>
  );
  return (
    <Dialog title="Which documents may the chatbot quote?" onClose={close} actions={actions}>
      <Text size="sm" c="dimmed" mb="md">
        Your page is live, and its chatbot answers from your published FAQs. It can also quote the documents
        that you tick here, to any visitor. Leave internal ones unticked.
      </Text>
      <Checkbox.Group aria-label="Documents" value={allowed} onChange={setAllowed}>
        <Stack gap="sm">
          {cards.map(({ id, title }) => (
            <Checkbox key={id} value={id} label={title} />
          ))}
        </Stack>
      </Checkbox.Group>
      <Text size="sm" c="dimmed" mt="md">
        You can change this on each document. The page's name and look are under Settings.
      </Text>
    </Dialog>
  );
}
