import { Button, NativeSelect, Stack, TextInput } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { type ReactNode, useId } from 'react';
import type { Section } from '../../../contract/sections.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { changedFields } from '../../lib/changes.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { SlugField } from './SlugField.tsx';
import { useSections } from './sections.ts';

interface Props {
  /** The section to edit. */
  section?: Section;
  /** The section that a new one starts inside. */
  inside?: string;
  onSaved?(section: Section): void;
  onClose(): void;
}

export function SectionModal({ section, inside, onSaved, onClose }: Props): ReactNode {
  const formId = useId();
  const sections = useSections();
  const { name = '', description = '', slug = '', parentId = inside ?? null } = section ?? {};
  const before = { name, description, slug, parentId };
  const [fields, set] = useSetState(before);
  const save = useAction(
    () =>
      section
        ? api.put<Section>(`/api/sections/${section.id}`, changedFields(before, fields))
        : api.post<Section>('/api/sections', fields),
    {
      refresh: ['faqs'],
      inlineError: true,
      onSuccess(saved) {
        onSaved?.(saved);
        onClose();
      },
    },
  );

  const holdsSections = sections.some((other) => section && other.parentId === section.id);
  const parents = sections.filter((other) => other.parentId === null && other.id !== section?.id);
  const actions = (
    <>
      <Button variant="default" onClick={onClose}>
        Cancel
      </Button>
      <Button type="submit" form={formId} loading={save.isPending}>
        Save
      </Button>
    </>
  );
  return (
    <Dialog title={section ? 'Edit section' : 'Add section'} onClose={onClose} actions={actions}>
      <form
        id={formId}
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate();
        }}
      >
        <Stack>
          <TextInput
            label="Name"
            placeholder="Shipping and delivery"
            data-autofocus
            value={fields.name}
            onChange={({ target }) => set({ name: target.value })}
          />
          <TextInput
            label="Description"
            description="Optional. Visitors read it under the name."
            value={fields.description}
            onChange={({ target }) => set({ description: target.value })}
          />
          {parents.length > 0 && !holdsSections && (
            <NativeSelect
              label="Inside"
              data={[
                { value: '', label: 'No other section' },
                ...parents.map(({ id, name }) => ({ value: id, label: name })),
              ]}
              value={fields.parentId ?? ''}
              onChange={({ target }) => set({ parentId: target.value || null })}
            />
          )}
          {section && (
            <SlugField
              value={fields.slug}
              madeFrom="name"
              url={section.url}
              onChange={(slug) => set({ slug })}
            />
          )}
          <Problem error={save.error} />
        </Stack>
      </form>
    </Dialog>
  );
}
