import { findFont, fontStack } from '../../../contract/appearance.ts';
import { parseColor } from '../../../contract/colors.ts';

function color(value: string): string | undefined {
  const parsed = parseColor(value);
  return parsed && parsed.alpha() >= 0.5 ? parsed.alpha(1).toHex() : undefined;
}

function font(value: string): string | undefined {
  const first = value.split(',')[0]?.replace(/["']/g, '').trim() ?? '';
  const served = findFont(first);
  return served ? fontStack(served) : ['serif', 'monospace'].find((generic) => generic === first);
}

const PROPERTIES = new Map<string, (value: string) => string | undefined>([
  ['color', color],
  ['background-color', color],
  ['font-family', font],
  ['text-align', (value) => ['left', 'center', 'right', 'justify'].find((side) => side === value)],
  ['margin-left', (value) => /^(?:[2468]|10|12)em$/.exec(value)?.[0]],
]);

/** Rebuilds a style attribute from the properties that the editor can set, each in one spelling. */
export function keptStyles(style: string): string {
  return style
    .toLowerCase()
    .split(';')
    .flatMap((declaration) => {
      const [property = '', value = ''] = declaration.split(':').map((part) => part.trim());
      const kept = PROPERTIES.get(property)?.(value);
      return kept ? [`${property}:${kept}`] : [];
    })
    .join(';');
}
