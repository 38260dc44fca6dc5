import { Button, Group, NativeSelect } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { ForPublishers } from '../accounts/Publishers.tsx';
import { SectionModal } from './SectionModal.tsx';
import { sectionChoices, useSections } from './sections.ts';

interface Props {
  value: string | null;
  onChange(sectionId: string | null): void;
}

export function SectionField({ value, onChange }: Props): ReactNode {
  const sections = useSections();
  const [adding, setAdding] = useState(false);
  return (
    <Group gap="xs" align="flex-end">
      <NativeSelect
        label="Section"
        description="Where visitors find it when they browse."
        flex="1 1 10rem"
        miw={0}
        data={[{ value: '', label: 'No section' }, ...sectionChoices(sections)]}
        value={value ?? ''}
        onChange={({ target }) => onChange(target.value || null)}
      />
      <ForPublishers>
        <Button variant="default" onClick={() => setAdding(true)}>
          New section
        </Button>
      </ForPublishers>
      {adding && <SectionModal onSaved={({ id }) => onChange(id)} onClose={() => setAdding(false)} />}
    </Group>
  );
}
