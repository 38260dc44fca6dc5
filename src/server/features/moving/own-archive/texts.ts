import { posix } from 'node:path';
import { unescape as decode } from 'node:querystring';
import { parse as parseYaml } from 'yaml';
import type { z } from 'zod';
import { createMarkdownParser } from '../../../../contract/markdown.ts';
import type { Archive, Article } from '../../../engine/reading/articles/article.ts';
import { articleReference, pictureReference } from '../../../engine/reading/articles/references.ts';
import { decodeText } from '../../../engine/reading/decode.ts';
import { parseHtml, toHtml } from '../../../engine/reading/tree.ts';
import { AppError, errorMessage } from '../../../platform/errors/errors.ts';
import { parseInput } from '../../../platform/http/validation.ts';
import { rewriteAddresses } from '../references.ts';
import { FOLDERS, type Formatting, formatting, hashOf, nameOf, pictureFile } from './format.ts';

const FRONT_MATTER = /^---\r?\n(.*?)\r?\n---[ \t]*(?:\r?\n|$)/s;

export type Linked = Pick<Article, 'html' | 'pictures' | 'missingPictures' | 'brokenLinks'>;

export interface TextFile<Fields> {
  /** From the archive's manifest on. */
  path: string;
  fields: Fields;
  html: string;
}

/** An archive whose manifest lies in the folder `root`. */
export interface Rooted extends Archive {
  root: string;
}

export async function readFile<T>(
  { root, read }: Rooted,
  path: string,
  parse: (text: string) => T,
): Promise<T> {
  const text = decodeText(await read(root + path));
  try {
    return parse(text);
  } catch (error) {
    throw new AppError(
      'unreadable',
      `${path} cannot be read, so nothing was imported. ${errorMessage(error)}`,
    );
  }
}

function filesIn({ root, paths }: Rooted, folder: string, ending: string): string[] {
  return paths
    .filter((path) => path.startsWith(root + folder) && path.endsWith(ending) && !path.includes('/._'))
    .map((path) => path.slice(root.length))
    .sort();
}

export async function readFormatting(archive: Rooted): Promise<Formatting> {
  const all: Formatting = {};
  for (const path of filesIn(archive, FOLDERS.formatting, '.json'))
    Object.assign(all, await readFile(archive, path, (text) => parseInput(formatting, JSON.parse(text))));
  return all;
}

function fromMarkdown(markdown: string): string {
  const html = createMarkdownParser().parse(markdown, { async: false });
  return toHtml(parseHtml(html.replaceAll('\n</code></pre>', '</code></pre>').trim()));
}

/** In the order that their fields give. A file without one comes last. */
export async function readTexts<Fields extends { title?: string; order?: number }>(
  archive: Rooted,
  exact: Formatting,
  folder: string,
  schema: z.ZodType<Fields>,
): Promise<TextFile<Fields>[]> {
  const texts: TextFile<Fields>[] = [];
  for (const path of filesIn(archive, folder, '.md')) {
    await readFile(archive, path, (text) => {
      const [head = '', matter = ''] = FRONT_MATTER.exec(text) ?? [];
      const [fields, body] = [parseYaml(matter) ?? {}, text.slice(head.length)];
      const stored = exact[nameOf(fields)];
      const html = stored?.hash === hashOf(body) ? stored.html : fromMarkdown(body);
      texts.push({ path, fields: parseInput(schema, fields), html });
    });
  }
  const placeOf = ({ fields }: TextFile<Fields>): number => fields.order ?? Number.MAX_SAFE_INTEGER;
  return texts.sort((a, b) => placeOf(a) - placeOf(b));
}

/** Gives the means to turn a text's links and pictures into references. `keys` are the articles', by path and by id. */
export function createLinker(
  { root, paths }: Rooted,
  keys: ReadonlyMap<string, string>,
): (path: string, html: string) => Linked {
  const present = new Set(paths);
  return (path, given) => {
    const found: Omit<Linked, 'html'> = { pictures: [], missingPictures: [], brokenLinks: [] };
    const html = rewriteAddresses(given, (address, tag) => {
      const [, id = '', storedHeading] = /^#faq-(\d+)(?::(.*))?$/.exec(address) ?? [];
      const isUpload = address.startsWith('/uploads/');
      if (!id && !isUpload && /^(?:[#/]|[a-z][\w+.-]*:)/i.test(address)) return address;
      const [file = '', heading] = decode(address).split('#');
      const target = id || (isUpload ? pictureFile(file) : posix.join(posix.dirname(path), file));
      const key = keys.get(target);
      if (key) return articleReference(key, id ? storedHeading : heading);
      if (id) return address;
      if (tag === 'a' && !target.startsWith(FOLDERS.pictures)) found.brokenLinks.push(address);
      else if (present.has(root + target)) found.pictures.push(root + target);
      else found.missingPictures.push(target);
      return pictureReference(root + target);
    });
    return { html, ...found };
  };
}
