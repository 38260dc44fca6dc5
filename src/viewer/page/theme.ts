import { colord } from 'colord';
import { fontStack } from '../../contract/appearance.ts';
import { inkOn, readableOn, SURFACES, type Theme } from '../../contract/colors.ts';
import type { SiteSettings } from '../../contract/settings.ts';

export type Look = Pick<SiteSettings, 'language' | 'darkMode' | 'font' | 'accentColor'>;

/** As dark, or as light, as any surface on which the accent is used for text. */
const STRONGEST_TINT = { light: '#e6e8eb', dark: '#343a43' };
/** What WCAG asks of a control against its surroundings. */
const CONTROL_CONTRAST = 3;

export function themeOf({ darkMode }: Pick<Look, 'darkMode'>): Theme {
  return darkMode ? 'dark' : 'light';
}

/** The variables that depend on the owner's choices. The stylesheet holds the rest. */
export function themeVariables(look: Look): Record<`--${string}`, string> {
  const theme = themeOf(look);
  const { background, text } = SURFACES[theme];
  // A pale fill keeps the brand's colour on a light page, but a dark one would vanish on a dark page.
  const accent = look.darkMode
    ? readableOn(background, look.accentColor, CONTROL_CONTRAST)
    : look.accentColor;
  return {
    '--font': fontStack(look.font),
    '--surface': background,
    '--text': text,
    '--accent': accent,
    '--on-accent': inkOn(accent),
    '--link': readableOn(STRONGEST_TINT[theme], look.accentColor),
    '--accent-soft': colord(accent).alpha(0.08).toHex(),
  };
}
