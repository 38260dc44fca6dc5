import { posix } from 'node:path';
import { stringify } from 'yaml';
import { resolveFaqLinks } from '../../../../contract/faq-links.ts';
import { createMarkdownWriter } from '../../../engine/reading/faqs/markdown-writer.ts';
import { FOLDERS, type Formatting, hashOf, nameOf } from './format.ts';

export interface Text {
  path: string;
  /** Those that are empty are left out. */
  fields: Record<string, unknown>;
  html: string;
}

function isEmpty(value: unknown): boolean {
  return value === null || value === '' || (Array.isArray(value) && value.length === 0);
}

/** `paths` has the files of the FAQs that the texts link to. */
export function writeTexts(
  texts: Text[],
  paths: ReadonlyMap<number, string | undefined>,
): { files: { name: string; content: string }[]; formatting: Formatting } {
  const writer = createMarkdownWriter().keep(['iframe', 'mark', 's', 'sub', 'sup', 'u']);
  const escapeMarks = writer.escape;
  writer.escape = (words) => escapeMarks(words).replace(/[<~]|&(?=#?\w+;)/g, '\\$&');

  const formatting: Formatting = {};
  const files = texts.map(({ path, fields, html }) => {
    const from = (target: string): string => posix.relative(`/${posix.dirname(path)}`, `/${target}`);
    const linked = resolveFaqLinks(html, (id) => {
      const target = paths.get(id);
      return target && from(target);
    }).replace(/(<(?:img src|a href)=")\/uploads\//g, `$1${from(FOLDERS.pictures)}/`);
    const markdown = writer.turndown(linked);
    formatting[nameOf(fields)] = { hash: hashOf(markdown), html };
    const given = Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value)));
    return { name: path, content: `---\n${stringify(given, { lineWidth: 0 })}---\n\n${markdown}\n` };
  });
  return { files, formatting };
}
