import { type Colord, colord, extend, type Plugin } from 'colord';
import a11y from 'colord/plugins/a11y';
import names from 'colord/plugins/names';

// The plugins' declarations describe their CommonJS build, whose default export lies one level deeper.
extend([a11y, names] as unknown as Plugin[]);

/** The least contrast for text, with a margin over WCAG AA's 4.5 for tinted surfaces. */
const READABLE = 4.6;

export const SURFACES = {
  light: { background: '#ffffff', text: '#1c2330' },
  dark: { background: '#1a1f27', text: '#e8ebf0' },
} as const;
export type Theme = keyof typeof SURFACES;

export function parseColor(value: string): Colord | undefined {
  const color = colord(value);
  return color.isValid() ? color : undefined;
}

export function contrast(a: string, b: string): number {
  return colord(a).contrast(b);
}

/** Black or white, whichever reads better on the background. */
export function inkOn(background: string): string {
  return contrast('#ffffff', background) >= contrast('#000000', background) ? '#ffffff' : '#000000';
}

/** The colour itself if it can be read on the background; otherwise the nearest shade of it that can. */
export function readableOn(background: string, color: string, least = READABLE): string {
  const ink = inkOn(background);
  for (let step = 0; step < 1; step += 0.02) {
    const shade = (ink === '#ffffff' ? colord(color).lighten(step) : colord(color).darken(step)).toHex();
    if (contrast(shade, background) >= least) return shade;
  }
  return ink;
}
