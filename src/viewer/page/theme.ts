import { colord } from 'colord';
import { fontStack } from '../../contract/appearance.ts';
import { inkOn, readableOn, SURFACES, type Theme } from '../../contract/colors.ts';
import type { SiteSettings } from '../../contract/settings.ts';

export type Look = Pick<SiteSettings, 'language' | 'darkMode' | 'followDevice' | 'font' | 'accentColor'>;

type Variables = Record<`--${string}`, string>;

const NEUTRALS = {
  light: {
    '--muted': '#566072',
    '--line': '#e3e7ed',
    '--tint': '#f5f7f9',
    '--danger': '#b42318',
    '--shade': '#10182820',
  },
  dark: {
    '--muted': '#a3adbd',
    '--line': '#323a47',
    '--tint': '#232a35',
    '--danger': '#fda29b',
    '--shade': '#0007',
  },
};
/** As dark, or as light, as any surface on which the accent is used for text. */
const STRONGEST_TINT = { light: '#e6e8eb', dark: '#343a43' };
/** What WCAG asks of a control against its surroundings. */
const CONTROL_CONTRAST = 3;

export function themeOf({ darkMode, followDevice }: Look): Theme | 'device' {
  if (followDevice) return 'device';
  return darkMode ? 'dark' : 'light';
}

function coloursIn(theme: Theme, accentColor: string): Variables {
  const { background, text } = SURFACES[theme];
  // A pale fill keeps the brand's colour on a light page, but a dark one would vanish on a dark page.
  const accent = theme === 'dark' ? readableOn(background, accentColor, CONTROL_CONTRAST) : accentColor;
  return {
    ...NEUTRALS[theme],
    '--surface': background,
    '--text': text,
    '--accent': accent,
    '--on-accent': inkOn(accent),
    '--link': readableOn(STRONGEST_TINT[theme], accentColor),
    '--accent-soft': colord(accent).alpha(0.08).toHex(),
  };
}

function coloursInEither(accentColor: string): Variables {
  const dark = Object.values(coloursIn('dark', accentColor));
  const light = Object.entries(coloursIn('light', accentColor));
  return Object.fromEntries(light.map(([name, colour], at) => [name, `light-dark(${colour},${dark[at]})`]));
}

/** The variables that depend on the owner's choices. The stylesheet holds the rest. */
export function themeVariables(look: Look): Variables {
  const theme = themeOf(look);
  return {
    '--font': fontStack(look.font),
    ...(theme === 'device' ? coloursInEither(look.accentColor) : coloursIn(theme, look.accentColor)),
  };
}

/** Makes an answer's HTML for the site's theme. For the device's, it joins the two, which differ only in text colours. */
export function inTheme(look: Look, present: (theme: Theme) => string): string {
  const theme = themeOf(look);
  if (theme !== 'device') return present(theme);
  const styles = /<\w[^<>]* style="[^"]*/g;
  const colourOf = (style = ''): string => /[";]color:(#\w+)/.exec(style)?.[1] ?? 'currentColor';
  const darkStyles = present('dark').matchAll(styles);
  return present('light').replace(styles, (light) => {
    const dark = darkStyles.next().value?.[0];
    return dark === light ? light : `${light};color:light-dark(${colourOf(light)},${colourOf(dark)})`;
  });
}
