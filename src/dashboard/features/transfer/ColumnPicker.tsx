import { Checkbox, NativeSelect, SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ColumnChoice, SheetLayout } from '../../../contract/transfer.ts';

const PICKS = [
  ['questionColumn', 'Question column'],
  ['answerColumn', 'Answer column'],
  ['sectionColumn', 'Section column'],
  ['keywordsColumn', 'Keywords column'],
] as const;

interface Props {
  columns: SheetLayout['columns'];
  choice: Required<ColumnChoice>;
  onChange(choice: Required<ColumnChoice>): void;
}

export function ColumnPicker({ columns, choice, onChange }: Props): ReactNode {
  const options = [
    { value: '0', label: 'None' },
    ...columns.map(({ name, sample }, index) => ({
      value: String(index + 1),
      label: `${index + 1}: ${[name, sample.slice(0, 40)].filter(Boolean).join(' · ') || 'empty'}`,
    })),
  ];
  return (
    <Stack gap="xs">
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
        {PICKS.map(([field, label]) => (
          <NativeSelect
            key={field}
            label={label}
            data={options}
            value={choice[field]}
            onChange={({ target }) => onChange({ ...choice, [field]: Number(target.value) })}
          />
        ))}
      </SimpleGrid>
      <Checkbox
        label={`Row ${choice.headerRow || 1} names the columns`}
        checked={choice.headerRow > 0}
        onChange={({ target }) => onChange({ ...choice, headerRow: Number(target.checked) })}
      />
    </Stack>
  );
}
