import { z } from 'zod';
import { emailAddress } from './accounts.ts';
import { FONT_NAMES, findFont, LANGUAGE_CODES } from './appearance.ts';
import { brand, brandInput } from './brand.ts';
import { atMost, blankAsNull, line } from './fields.ts';
import { LIMITS } from './limits.ts';
import { MESSAGES } from './messages.ts';
import { ownTexts, ownTextsInput } from './own-texts.ts';
import { languageCode } from './translations.ts';

function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: name }));
  } catch {
    return false;
  }
}

export const siteAccess = z.enum(['public', 'private']);

export const siteSettings = z.object({
  pageName: z.string(),
  banner: z.string(),
  categoryNumber: z.number(),
  chatbot: z.boolean(),
  font: z.enum(FONT_NAMES),
  darkMode: z.boolean(),
  /** Light or dark as the visitor's device prefers, whatever `darkMode` says. */
  followDevice: z.boolean(),
  language: z.enum(LANGUAGE_CODES),
  /** Offered beside `language`. */
  languages: z.array(z.enum(LANGUAGE_CODES)),
  /** Names that translations leave as they are. */
  untranslatedNames: z.array(z.string()),
  timeZone: z.string(),
  accentColor: z.string(),
  logo: z.string().nullable(),
  ...brand.shape,
  /** The owner's words in place of Askwell's, by language. */
  ownTexts,
  contactEmail: z.string().nullable(),
  /** Off, nothing is kept in visitors' browsers, not even their chat. */
  storeInBrowser: z.boolean(),
  /** On, visitors are counted by an id in their browser, where that is allowed, instead of a daily salted hash. */
  rememberVisitors: z.boolean(),
  /** Whether the owner has said which cards the chatbot may quote. */
  chatCardsChosen: z.boolean(),
  /** Conversations are deleted this many days after their last message. */
  chatRetentionDays: z.number(),
  /** The site's own host name, in Punycode if it is international. */
  domain: z.string().nullable(),
  access: siteAccess,
});
export type SiteSettings = z.infer<typeof siteSettings>;

const CATEGORY_RANGE = 'The number of keyword categories must be a whole number from 1 to 50.';
const RETENTION_RANGE = 'Chats can be kept for 1 to 3,650 days.';

export const siteSettingsInput = z
  .object({
    pageName: line
      .min(1, MESSAGES.settingsIncomplete)
      .refine(...atMost(LIMITS.titleChars, 'A page name', 'characters')),
    banner: line.min(1, MESSAGES.settingsIncomplete),
    categoryNumber: z.coerce
      .number<number | string>(CATEGORY_RANGE)
      .int(CATEGORY_RANGE)
      .min(1, CATEGORY_RANGE)
      .max(50, CATEGORY_RANGE),
    chatbot: z.boolean(),
    font: line
      .overwrite((name) => findFont(name) ?? name)
      .pipe(z.enum(FONT_NAMES, `Please choose one of these fonts: ${FONT_NAMES.join(', ')}.`)),
    darkMode: z.boolean(),
    followDevice: z.boolean(),
    language: z.enum(LANGUAGE_CODES, `Please choose one of these languages: ${LANGUAGE_CODES.join(', ')}.`),
    languages: z
      .array(languageCode)
      .overwrite((codes) => [...new Set(codes)])
      .refine(...atMost(LIMITS.languagesPerSite, 'A site', 'languages')),
    untranslatedNames: z
      .array(line.refine(...atMost(LIMITS.labelChars, 'A name', 'characters')))
      .overwrite((names) => [...new Set(names.filter(Boolean))])
      .refine(...atMost(LIMITS.untranslatedNames, 'A site', 'names that are not translated')),
    timeZone: line.refine(isTimeZone, 'Please choose a time zone such as Europe/Berlin.'),
    accentColor: line.toLowerCase().regex(/^#[0-9a-f]{6}$/, 'Please give the accent colour as #rrggbb.'),
    logo: blankAsNull,
    ...brandInput.shape,
    ownTexts: ownTextsInput,
    contactEmail: blankAsNull.pipe(emailAddress.nullable()),
    storeInBrowser: z.boolean(),
    rememberVisitors: z.boolean(),
    chatCardsChosen: z.boolean(),
    chatRetentionDays: z.int(RETENTION_RANGE).min(1, RETENTION_RANGE).max(3650, RETENTION_RANGE),
  })
  .partial();
export type SiteSettingsInput = z.infer<typeof siteSettingsInput>;
