import { Checkbox, Text, TextInput } from '@mantine/core';
import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Card } from '../../../contract/cards.ts';
import { api } from '../../lib/api.ts';
import { useEditing } from '../../lib/editing.ts';
import { Conflict } from '../../ui/Conflict.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Editor } from '../../ui/editor/Editor.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { RichText } from '../../ui/RichText.tsx';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { ScrapeField } from '../transfer/ScrapeField.tsx';

type Fields = Pick<Card, 'title' | 'detail' | 'useInChat'> & { url: string };

function toFields(card?: Card): Fields {
  return {
    title: card?.title ?? '',
    url: card?.url ?? '',
    detail: card?.detail ?? '',
    useInChat: card?.useInChat ?? false,
  };
}

function CardForm({ card, onClose }: { card?: Card; onClose(): void }): ReactNode {
  const { fields, set, dirty, saving, save, error, conflict } = useEditing({
    saved: card,
    toFields,
    create: (contentCardData) => api.post('/api/content-cards', { contentCardData }),
    update: (changes, { id, revision }) =>
      api.put(`/api/content-cards/${id}`, { contentCardData: { ...changes, basedOnRevision: revision } }),
    reload: ({ id }) => api.get<Card>(`/api/knowledge/${id}`),
    refresh: ['cards', 'faqs'],
    onSaved: onClose,
  });

  return (
    <FormDialog
      title={card ? 'Edit Knowledge' : 'Add Knowledge'}
      dirty={dirty}
      saving={saving}
      onSave={save}
      onClose={onClose}
    >
      <Text size="sm" c="dimmed">
        Provide as much knowledge as possible to train and enhance the AI support engine.
      </Text>
      <TextInput
        label="Knowledge Title"
        placeholder="Enter title here..."
        data-autofocus
        value={fields.title}
        onChange={({ target }) => set({ title: target.value })}
      />
      <ScrapeField
        url={fields.url}
        detail={fields.detail}
        onUrlChange={(url) => set({ url })}
        // What the owner has typed is never overwritten: the page's text goes after it.
        onScraped={({ title, html, url }) =>
          set((typed) => ({
            url,
            title: typed.title || title,
            detail: typed.detail + html,
            useInChat: typed.useInChat || !typed.detail,
          }))
        }
      />
      <Editor
        label="Detail"
        placeholder="Enter data here..."
        value={fields.detail}
        onChange={(detail) => set({ detail })}
      />
      <Checkbox
        label="The chatbot may quote this card"
        description="Any visitor could then read its text. Leave this off for internal documents."
        checked={fields.useInChat}
        onChange={({ target }) => set({ useInChat: target.checked })}
      />
      {conflict ? (
        <Conflict
          what="card"
          theirs={{ title: conflict.theirs.title, html: conflict.theirs.detail }}
          onKeepMine={conflict.keepMine}
          onTakeTheirs={conflict.takeTheirs}
        />
      ) : (
        <Problem error={error} />
      )}
    </FormDialog>
  );
}

/** Adds a card, or with an id edits one. A writer only reads it. */
export function CardModal({ id, onClose }: { id?: string; onClose(): void }): ReactNode {
  const card = useQuery({
    queryKey: ['card-form', id],
    queryFn: id ? () => api.get<Card>(`/api/knowledge/${id}`) : skipToken,
    // Read afresh for each opening, and never again under the owner's hands.
    gcTime: 0,
    staleTime: 'static',
  });
  const mayPublish = useMayPublish();
  if (mayPublish && (!id || card.data)) return <CardForm card={card.data} onClose={onClose} />;
  return (
    <Dialog
      title={mayPublish ? 'Edit Knowledge' : (card.data?.title ?? 'Knowledge')}
      size={900}
      onClose={onClose}
    >
      <Loaded query={card}>{({ detail }) => <RichText html={detail} />}</Loaded>
    </Dialog>
  );
}
