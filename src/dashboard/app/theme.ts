import { type CSSVariablesResolver, createTheme, type MantineColorsTuple } from '@mantine/core';

function shades(list: string): MantineColorsTuple {
  return list.split(' ').map((hex) => `#${hex}`) as unknown as MantineColorsTuple;
}

const FONT = "Inter, system-ui, -apple-system, 'Segoe UI', sans-serif";

export const theme = createTheme({
  fontFamily: FONT,
  headings: {
    fontFamily: FONT,
    fontWeight: '650',
    sizes: {
      h1: { fontSize: '1.75rem', lineHeight: '1.25' },
      h2: { fontSize: '1.0625rem', lineHeight: '1.4' },
      h3: { fontSize: '1rem', lineHeight: '1.4' },
    },
  },
  black: '#1c2330',
  primaryColor: 'brand',
  // White text is readable on shade 7 of every colour below.
  primaryShade: 7,
  colors: {
    brand: shades('eefaf7 d9f3ed a9e5d9 74d4c3 45c2ae 1aa895 0d8f81 0f766e 115e59 134e4a'),
    red: shades('fef3f2 fde5e3 fbc9c5 f8a49e f4837b e8544a d3352b b92318 981d14 7a1a13'),
    yellow: shades('fffaeb fdf1d0 fbe09e f8cb66 f3b43a e29613 c2760a 9d5a08 82490b 693b0d'),
    green: shades('f0faf2 dcf4e2 b5e6c2 85d49d 5bc07c 33a65a 228e47 1a753a 185e31 154d2a'),
    blue: shades('f0f6ff deebfe bed8fd 94befb 6da4f8 4585f0 2c6be0 2256c4 1f479e 1e3d7d'),
    gray: shades('f7f8fa f0f2f5 e6e9ee dadee5 c5cbd5 9aa3b2 6b7485 545d6e 39414f 232a36'),
    dark: shades('e8ebf0 c3c9d4 a3acbb 6f7a8c 39424f 2e3642 232a34 1a1f27 14181e 0e1116'),
  },
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    Badge: { defaultProps: { variant: 'light', tt: 'none', fw: 600, radius: 'sm' } },
    Paper: { defaultProps: { radius: 12 } },
    InputWrapper: { styles: { label: { marginBottom: 4 }, description: { marginBottom: 6 } } },
  },
});

/** Mantine's own dimmed, error and placeholder colours fall short of WCAG AA. */
export const cssVariables: CSSVariablesResolver = ({ colors }) => ({
  variables: {},
  light: {
    '--page': colors.gray[0],
    '--line': colors.gray[2],
    '--mantine-color-dimmed': colors.gray[7],
    '--mantine-color-placeholder': colors.gray[6],
    '--mantine-color-error': colors.red[7],
  },
  dark: {
    '--page': colors.dark[8],
    '--line': colors.dark[5],
    '--mantine-color-brand-light': '#143c3a',
    '--mantine-color-brand-light-hover': '#134e4a',
    '--mantine-color-dimmed': colors.dark[2],
    '--mantine-color-placeholder': colors.dark[2],
    '--mantine-color-error': colors.red[3],
  },
});
