import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { lexer, walkTokens } from 'marked';
import { expect, test } from 'vitest';
import { SENTENCES } from '../../scripts/reference/limits.ts';
import { REFERENCE_FILE, referencePage } from '../../scripts/reference/page.ts';
import { LIMITS } from '../../src/contract/limits.ts';

const DOCS = new URL('../../docs/', import.meta.url);
const PAGES = readdirSync(DOCS).filter((name) => name.endsWith('.md'));

function linksIn(page: string): string[] {
  const links: string[] = [];
  walkTokens(lexer(readFileSync(new URL(page, DOCS), 'utf8')), (token) => {
    if (token.type === 'link' || token.type === 'image') links.push(token.href);
  });
  return links;
}

/** As GitHub makes them from the headings. */
function anchorsIn(file: URL): string[] {
  return lexer(readFileSync(file, 'utf8')).flatMap((token) =>
    token.type === 'heading'
      ? `#${token.text.replace(/[^\w -]/g, '').replaceAll(' ', '-')}`.toLowerCase()
      : [],
  );
}

function isDead(link: URL): boolean {
  if (link.protocol !== 'file:') return false;
  return !existsSync(link) || (link.hash !== '' && !anchorsIn(link).includes(link.hash));
}

test('the reference is what `npm run reference` writes', () => {
  expect(readFileSync(REFERENCE_FILE, 'utf8')).toBe(referencePage());
});

test('the reference names every limit', () => {
  expect(new Set(SENTENCES.join().match(/(?<=\{)\w+/g))).toEqual(new Set(Object.keys(LIMITS)));
});

test.each([...PAGES, '../README.md'])('the links in %s lead somewhere', (page) => {
  expect(linksIn(page).filter((link) => isDead(new URL(link, new URL(page, DOCS))))).toEqual([]);
});
