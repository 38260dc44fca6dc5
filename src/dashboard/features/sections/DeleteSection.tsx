import type { ReactNode } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import type { Acknowledgement } from '../../../contract/fields.ts';
import type { Section } from '../../../contract/sections.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { plural } from '../../lib/format.ts';
import { toast } from '../../lib/toast.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { useSections } from '../faqs/sections.ts';

interface Props {
  section: Section;
  faqs: Faq[];
  onClose(): void;
}

export function DeleteSection({ section, faqs, onClose }: Props): ReactNode {
  const sections = useSections();
  const remove = useAction(() => api.delete<Acknowledgement>(`/api/sections/${section.id}`), {
    refresh: ['faqs'],
    onSuccess({ message }) {
      toast(message);
      onClose();
    },
  });

  const own = faqs.filter(({ sectionId }) => sectionId === section.id).length;
  const inner = sections.filter(({ parentId }) => parentId === section.id).length;
  const parent = sections.find(({ id }) => id === section.parentId);
  const notes = [
    'No FAQ is deleted.',
    own > 0 &&
      `Its ${own === 1 ? 'FAQ' : plural(own, 'FAQ')} will ${parent ? `move to "${parent.name}"` : 'have no section'}.`,
    inner > 0 && `The ${inner === 1 ? 'section' : plural(inner, 'section')} inside it will move up a level.`,
  ];
  return (
    <Confirm
      message={`Delete the section "${section.name}"?`}
      note={notes.filter(Boolean).join(' ')}
      busy={remove.isPending}
      onYes={() => remove.mutate()}
      onNo={onClose}
    />
  );
}
