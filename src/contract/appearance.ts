export const FONTS = {
  Inter: 'sans-serif',
  'DM Sans': 'sans-serif',
  'IBM Plex Sans': 'sans-serif',
  Manrope: 'sans-serif',
  Montserrat: 'sans-serif',
  Nunito: 'sans-serif',
  'Open Sans': 'sans-serif',
  Raleway: 'sans-serif',
  Roboto: 'sans-serif',
  Rubik: 'sans-serif',
  'Source Sans 3': 'sans-serif',
  'Work Sans': 'sans-serif',
  Lora: 'serif',
  Merriweather: 'serif',
  'Playfair Display': 'serif',
  'Roboto Slab': 'serif',
  'Source Serif 4': 'serif',
  'JetBrains Mono': 'monospace',
} as const;
export type Font = keyof typeof FONTS;
export const FONT_NAMES = Object.keys(FONTS) as Font[];

export function findFont(name: string): Font | undefined {
  return FONT_NAMES.find((font) => font.toLowerCase() === name.trim().toLowerCase());
}

export function fontSlug(font: Font): string {
  return font.toLowerCase().replaceAll(' ', '-');
}

export function fontStack(font: Font): string {
  return `'${font}', ${FONTS[font]}`;
}

export function fontStylesheet(font: Font): string {
  return `/fonts/${fontSlug(font)}.css`;
}

export const BANNER_NAMES = [
  'ripples',
  'dunes',
  'aurora',
  'summit',
  'tide',
  'grove',
  'orbit',
  'mosaic',
  'ember',
  'blueprint',
  'graphite',
] as const;

export function bannerPath(name: (typeof BANNER_NAMES)[number]): string {
  return `/banners/${name}.svg`;
}

/** Each language under its own name. */
export const LANGUAGES = {
  en: 'English',
  de: 'Deutsch',
  fr: 'Français',
  es: 'Español',
  pt: 'Português',
  ja: '日本語',
  zh: '中文',
  ar: 'العربية',
  it: 'Italiano',
  nl: 'Nederlands',
  pl: 'Polski',
  cs: 'Čeština',
  sk: 'Slovenčina',
  hu: 'Magyar',
  ro: 'Română',
  sv: 'Svenska',
  da: 'Dansk',
  nb: 'Norsk',
  fi: 'Suomi',
  tr: 'Türkçe',
  el: 'Ελληνικά',
  ru: 'Русский',
  uk: 'Українська',
  he: 'עברית',
  fa: 'فارسی',
  hi: 'हिन्दी',
  th: 'ไทย',
  vi: 'Tiếng Việt',
  id: 'Bahasa Indonesia',
  ko: '한국어',
} as const;
export type Language = keyof typeof LANGUAGES;
export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

export function isLanguage(code: string): code is Language {
  return Object.hasOwn(LANGUAGES, code);
}

export function directionOf(language: Language): 'ltr' | 'rtl' {
  return ['ar', 'fa', 'he'].includes(language) ? 'rtl' : 'ltr';
}

/** The one banner that takes on the accent colour. The others are chosen for their own. */
export const DEFAULT_BANNER = bannerPath('ripples');
/** The settings that hold a picture's path. */
export const PICTURE_SETTINGS = ['banner', 'logo', 'favicon', 'shareImage'] as const;

export const DEFAULT_ACCENT = '#0f766e';
export const SAMPLE_SITE_ID = 'sample';
