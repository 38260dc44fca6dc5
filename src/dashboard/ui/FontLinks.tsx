import type { ReactNode } from 'react';
import { FONT_NAMES, fontStylesheet } from '../../contract/appearance.ts';

/** Loads the font families that the HTML uses. */
export function FontLinks({ html }: { html: string }): ReactNode {
  if (!html.includes('font-family')) return null;
  return FONT_NAMES.filter((font) => html.includes(font)).map((font) => (
    <link key={font} rel="stylesheet" href={fontStylesheet(font)} />
  ));
}
