import { parseDocument } from 'yaml';
import { decodeText } from '../../decode.ts';
import type { Dialect } from '../../markdown/reading.ts';
import { type Fields, fieldsOf } from '../../markdown/script.ts';
import type { Archive, ArchiveFormat, Withheld } from '../article.ts';
import type { Page } from '../read-page.ts';

/** Where a page stood in the old site's menu. */
export interface Place {
  page: Page;
  section: string[];
  label?: string | undefined;
  withheld?: Withheld;
  /** Only the alphabet has put it here. */
  isByName?: boolean;
}

/** How one tool turns a folder of files into a site. */
export interface Layout {
  format: ArchiveFormat;
  /** The folder of the tool's settings, and the folder of the pages. */
  home: string;
  root: string;
  dialect?: Dialect | undefined;
  origin?: string | undefined;
  /** Sentences for the owner on settings that could not be read. */
  notes?: string[];
  /** Whether a file, by its path from the root, is only a part of other pages or of the site. */
  isPart?(file: string): boolean;
  /** The page with what other files say of it. */
  complete?(page: Page): Page;
  /** The menu. The pages that it leaves out follow it, by their folders. */
  arrange(pages: Page[]): Place[];
  /** The page's own address comes first. */
  oldPathsOf(page: Page): string[];
  /** What stays the same when the page is renamed or moved, if anything does. */
  idOf?(page: Page): string | undefined;
}

export async function readText(archive: Archive, path: string | undefined): Promise<string> {
  return path ? decodeText(await archive.read(path)) : '';
}

/** YAML or JSON. Settings that can't be read cost the menu's order, and no article. `notes` gets the cause. */
export async function readSettings(
  archive: Archive,
  path: string | undefined,
  notes: string[],
): Promise<Fields> {
  const text = await readText(archive, path);
  const note = (where: string): number =>
    notes.push(`${path} has a mistake${where}, so sections, order or old links may be missing.`);
  try {
    const document = parseDocument(text, { logLevel: 'error', uniqueKeys: false });
    const line = document.errors[0]?.linePos?.[0].line;
    const settings = fieldsOf(document.toJS());
    if (line) note(` in line ${line}`);
    return settings;
  } catch {
    note('');
    return {};
  }
}
