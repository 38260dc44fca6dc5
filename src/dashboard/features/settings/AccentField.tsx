import { ColorInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { DEFAULT_ACCENT } from '../../../contract/appearance.ts';
import { parseColor } from '../../../contract/colors.ts';

const SUGGESTIONS = [DEFAULT_ACCENT, '#1d4ed8', '#6d28d9', '#be185d', '#c2410c', '#15803d', '#334155'];

export function AccentField({
  value,
  onChange,
}: {
  value: string;
  onChange(color: string): void;
}): ReactNode {
  return (
    <ColorInput
      label="Accent colour"
      description="Shaded where text needs more contrast."
      inputWrapperOrder={['label', 'input', 'description']}
      withEyeDropper={false}
      swatches={SUGGESTIONS}
      defaultValue={value}
      onChangeEnd={(color) => onChange(parseColor(color)?.alpha(1).toHex() ?? value)}
    />
  );
}
