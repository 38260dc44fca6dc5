import { ColorInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { DEFAULT_ACCENT } from '../../../contract/appearance.ts';
import { parseColor } from '../../../contract/colors.ts';

const SUGGESTIONS = [DEFAULT_ACCENT, '#1d4ed8', '#6d28d9', '#be185d', '#c2410c', '#15803d', '#334155'];

/** What is no colour stays as it was typed, so that saving refuses it. */
const toSetting = (typed: string): string => parseColor(typed.trim())?.alpha(1).toHex() ?? typed;

export function AccentField({
  value,
  onChange,
}: {
  value: string;
  onChange(color: string): void;
}): ReactNode {
  const [typed, setTyped] = useState(value);
  return (
    <ColorInput
      label="Accent colour"
      description="Shaded where text needs more contrast."
      inputWrapperOrder={['label', 'input', 'description', 'error']}
      withEyeDropper={false}
      swatches={SUGGESTIONS}
      fixOnBlur={false}
      error={!parseColor(value) && `Please enter a colour such as ${DEFAULT_ACCENT}.`}
      value={toSetting(typed) === value ? typed : value}
      onChange={(text) => {
        setTyped(text);
        onChange(toSetting(text));
      }}
    />
  );
}
