import { posix } from 'node:path';
import { z } from 'zod';
import { PICTURE_SETTINGS } from '../../../../contract/appearance.ts';
import type { SectionStep } from '../../../../contract/sections.ts';
import type { Archive } from '../../../engine/reading/articles/article.ts';
import { htmlToText } from '../../../engine/reading/plain-text.ts';
import { AppError } from '../../../platform/errors/errors.ts';
import { parseInput } from '../../../platform/http/validation.ts';
import type { Contents } from '../archives/read-zip.ts';
import type { ArrivingArticle } from '../arrival.ts';
import {
  articleFields,
  cardFields,
  FOLDERS,
  MANIFEST,
  type Manifest,
  manifest,
  pictureFile,
  translationFields,
  VERSION,
} from './format.ts';
import {
  createLinker,
  type Linked,
  type Rooted,
  readFile,
  readFormatting,
  readTexts,
  type TextFile,
} from './texts.ts';

/** What Askwell's own archive holds beside its articles. Its HTML has references, as theirs does. */
export interface OwnSite extends Omit<Manifest, 'private' | 'sections'> {
  sections: { id: string; path: SectionStep[] }[];
  cards: (z.output<typeof cardFields> & { detail: string })[];
  /** By path in the archive, as are those among the settings. */
  pictures: string[];
}

type ArticleFile = TextFile<z.output<typeof articleFields>>;

function parseManifest(text: string): Manifest {
  const given: unknown = JSON.parse(text);
  if (parseInput(z.object({ askwell: z.int() }), given).askwell > VERSION)
    throw new AppError('unreadable', 'It comes from a newer Askwell.');
  return parseInput(manifest, given);
}

function sectionsOf({ sections }: Manifest): OwnSite['sections'] {
  const paths = new Map<string | null | undefined, SectionStep[]>();
  return sections.map(({ id, parentId, ...step }) => {
    const path = [...(paths.get(parentId) ?? []), step];
    paths.set(id, path);
    return { id, path };
  });
}

/** A file that was copied to start a new article still has the first one's id. */
function keysOf(files: ArticleFile[]): Map<string, string> {
  const keys = new Map<string, string>();
  for (const { path, fields } of files) {
    if (keys.has(String(fields.id))) fields.id = undefined;
    const key = `askwell:${fields.id ?? path}`;
    keys.set(path, key);
    if (fields.id) keys.set(String(fields.id), key);
  }
  return keys;
}

/** A file that was added by hand may start with its title instead. */
function withTitle(file: ArticleFile): ArticleFile {
  const [heading, title] = (!file.fields.title && /^<h1>(.*?)<\/h1>/s.exec(file.html)) || [];
  if (!heading || !title) return file;
  return {
    ...file,
    fields: { ...file.fields, title: htmlToText(title) },
    html: file.html.slice(heading.length),
  };
}

function toArticle(
  { path, fields }: ArticleFile,
  key: string,
  linked: Linked,
  sections: OwnSite['sections'],
): ArrivingArticle {
  const { title, status, order: _order, ...own } = fields;
  const slug = posix.basename(path, '.md');
  const folders = path.split('/').slice(1, -1).slice(0, 2);
  const steps = sections.map(({ path }) => path.at(-1));
  const sectionPath = folders.map((name) => steps.find((step) => step?.slug === name) ?? { name });
  return {
    ...linked,
    key,
    source: path,
    title: title ?? slug,
    slug,
    section: [],
    oldPaths: [],
    withheld: status === 'draft' ? 'draft' : undefined,
    tags: [],
    notes: [],
    own: { ...own, sectionPath },
  };
}

async function read(archive: Rooted): Promise<Contents> {
  const given = await readFile(archive, MANIFEST, parseManifest);
  const exact = await readFormatting(archive);
  const files = (await readTexts(archive, exact, FOLDERS.articles, articleFields)).map(withTitle);
  const keys = keysOf(files);
  const link = createLinker(archive, keys);
  const sections = sectionsOf(given);
  const articles = files.map((file) =>
    toArticle(file, keys.get(file.path) as string, link(file.path, file.html), sections),
  );

  const notes = given.private
    ? ['The site that this came from was private. Who may read this one is unchanged.']
    : [];
  const pictures: string[] = [];
  function linkOther(path: string, html: string): string {
    const linked = link(path, html);
    pictures.push(...linked.pictures);
    notes.push(...linked.missingPictures.map((picture) => `${path} shows ${picture}, which is missing.`));
    return linked.html;
  }
  const cards = (await readTexts(archive, exact, FOLDERS.cards, cardFields)).map(
    ({ path, fields, html }) => ({ ...fields, detail: linkOther(path, html) }),
  );
  const translations = (await readTexts(archive, exact, FOLDERS.translations, translationFields)).map(
    ({ path, fields: { of, source, ...fields }, html }) => ({
      ...fields,
      kind: 'faq' as const,
      key: String(of),
      body: linkOther(path, html),
      source: source && { ...source, body: linkOther(path, source.body) },
    }),
  );
  const { site, settings, redirects } = given;
  for (const name of PICTURE_SETTINGS) {
    const path = settings[name];
    if (!path?.startsWith('/uploads/')) continue;
    settings[name] = archive.root + pictureFile(path);
    pictures.push(archive.root + pictureFile(path));
  }
  return {
    articles,
    notes,
    own: {
      site,
      settings,
      redirects,
      sections,
      cards,
      pictures,
      translations: [...given.translations, ...translations],
    },
  };
}

/** Nothing, unless Askwell wrote the archive. It may have been unpacked and packed again in a folder. */
export function readOwnArchive(archive: Archive): Promise<Contents> | undefined {
  const path = archive.paths.find((path) => path.replace(/^[^/]+\//, '') === MANIFEST);
  return path ? read({ ...archive, root: path.slice(0, -MANIFEST.length) }) : undefined;
}
