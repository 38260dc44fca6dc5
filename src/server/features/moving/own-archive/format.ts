import { z } from 'zod';
import { cardInput } from '../../../../contract/cards.ts';
import { newFaq } from '../../../../contract/faqs.ts';
import { id, line, text } from '../../../../contract/fields.ts';
import { redirectEdit } from '../../../../contract/moving.ts';
import { manySections, newSection } from '../../../../contract/sections.ts';
import { siteSettingsInput } from '../../../../contract/settings.ts';
import { languageCode, textName, translation } from '../../../../contract/translations.ts';
import { sha256 } from '../../../platform/access/secrets.ts';

// Askwell's own archive. Each text is a Markdown file, for people to read and edit. Markdown has no colours or merged
// cells, so `formatting/` holds each text as it was stored, which counts for as long as its Markdown is unchanged.

export const MANIFEST = 'askwell.json';
export const VERSION = 1;
export const FOLDERS = {
  articles: 'articles/',
  cards: 'cards/',
  translations: 'translations/',
  pictures: 'pictures/',
  formatting: 'formatting/',
} as const;

export const README = `# An Askwell archive

Import this folder, or a ZIP of it, into any Askwell.

- \`articles/\` has a file for each FAQ, in a folder for each section. You can edit them and add more.
- \`cards/\`, \`translations/\` and \`pictures/\` have what their names say.
- \`${MANIFEST}\` has the settings, sections and redirects.
- \`formatting/\` keeps what Markdown cannot, such as colours, for the files that you leave unchanged.

Earlier versions, proposals, the bin, visitors' data, people, the domain and passwords are not in it.
`;

const status = z.enum(['draft', 'published']);
/** YAML reads `404` as a number. */
const title = z.union([line, z.number().transform(String)], '"title" is missing.');

const translated = z.object({
  title,
  status: status.default('draft'),
  flags: translation.shape.flags.default([]),
  /** Only where the original has changed since. */
  source: z.object({ title: line, body: text }).optional(),
});

export const manifest = z.object({
  site: id,
  private: z.boolean(),
  settings: siteSettingsInput,
  sections: manySections(newSection.extend({ id, slug: z.string() })),
  redirects: z.array(redirectEdit),
  /** Of all but FAQs. */
  translations: z.array(translated.extend({ ...textName.shape, language: languageCode, body: text })),
});
export type Manifest = z.output<typeof manifest>;

export const articleFields = newFaq
  .pick({
    id: true,
    tags: true,
    alternates: true,
    sources: true,
    flags: true,
    publishAt: true,
    expiresAt: true,
    pinned: true,
  })
  .extend({ title: title.optional(), status: status.optional(), order: z.number().optional() });

export const cardFields = cardInput
  .pick({ id: true, url: true, useInChat: true, description: true })
  .extend({ title: title.pipe(cardInput.shape.title.unwrap()), order: z.number().optional() });

export const translationFields = translated.extend({ language: languageCode, of: z.int() });

/** By the `nameOf` each text. */
export const formatting = z.record(z.string(), z.object({ hash: z.string(), html: z.string() }));
export type Formatting = z.infer<typeof formatting>;

export function nameOf(fields: { id?: unknown; language?: unknown; of?: unknown }): string {
  return String(fields.id ?? `${fields.of}-${fields.language}`);
}

/** Git and editors change line endings, which changes no text. */
export function hashOf(markdown: string): string {
  return sha256(markdown.replaceAll('\r\n', '\n').trim());
}

export function pictureFile(path: string): string {
  return path.replace('/uploads/', FOLDERS.pictures);
}
