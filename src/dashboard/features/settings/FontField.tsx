import { Select } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { FONT_NAMES, type Font, fontStack, fontStylesheet } from '../../../contract/appearance.ts';

/** Shows each family in its own letters. */
export function FontField({ value, onChange }: { value: Font; onChange(font: Font): void }): ReactNode {
  const [arrived, setArrived] = useState(0);
  const loading = arrived < FONT_NAMES.length;
  const count = (): void => setArrived((before) => before + 1);
  return (
    <div>
      {FONT_NAMES.map((font) => (
        <link key={font} rel="stylesheet" href={fontStylesheet(font)} onLoad={count} onError={count} />
      ))}
      <Select
        label="Font"
        placeholder="Loading fonts..."
        disabled={loading}
        data={FONT_NAMES}
        value={loading ? null : value}
        onChange={(font) => font && onChange(font as Font)}
        renderOption={({ option }) => (
          <span style={{ fontFamily: fontStack(option.value as Font) }}>{option.label}</span>
        )}
        styles={{ input: { fontFamily: fontStack(value) } }}
      />
    </div>
  );
}
