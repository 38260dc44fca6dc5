import { LANGUAGE_CODES, type Language } from './appearance.ts';
import { isLocalHost } from './links.ts';

/** Names directly under a site's base address that Askwell uses or may come to use, and so no answer may have. */
export const RESERVED_SLUGS: ReadonlySet<string> = new Set([
  '404',
  'access',
  'all',
  'api',
  'assets',
  'banners',
  'chat',
  'demo',
  'embed',
  'favicon',
  'feed',
  'fonts',
  'health',
  'index',
  'llms',
  'mcp',
  'preview',
  'robots',
  'search',
  'sections',
  'sitemap',
  'topics',
  'uploads',
  'view',
  ...LANGUAGE_CODES,
]);

/** A long list goes on in further parts, counted from 1. */
function withPart(path: string, part: number): string {
  return part > 1 ? `${path}/${part}` : path;
}

/** A keyword may hold any character, and this must also be a file's name. No two keywords get the same. */
function keywordSlug(keyword: string): string {
  return keyword.replace(/[^\p{L}\p{M}\p{N}]/gu, (sign) =>
    sign === ' ' ? '-' : `_${sign.codePointAt(0)?.toString(16)}_`,
  );
}

/** Where each of a site's documents lies below its base address, not yet percent-encoded. Only pages have no dot. */
export const PATHS = {
  home: '',
  answer: (slug: string): string => slug,
  markdown: (slug: string): string => `${slug}.md`,
  sections: 'sections',
  section: (slug: string, part = 1): string => withPart(`sections/${slug}`, part),
  topic: (keyword: string, part = 1): string => withPart(`topics/${keywordSlug(keyword)}`, part),
  all: (part = 1): string => withPart('all', part),
  search: 'search',
  /** What the browser searches where there is no server to ask. */
  searchIndex: 'search.json',
  sitemap: 'sitemap.xml',
  llms: 'llms.txt',
} as const;

/** A site's base address on the installation's own host. */
export function siteBase(publicId: string, publicUrl = ''): string {
  return `${publicUrl}/view/${publicId}`;
}

/**
 * A site's base address on its own domain. That reaches the same server as the installation's address, and so in the
 * same way, unless the installation's is one that only its own computer knows.
 */
export function domainAddress(domain: string, publicUrl: string): string {
  const { protocol, hostname, port } = new URL(publicUrl);
  if (isLocalHost(hostname) && !isLocalHost(domain)) return `https://${domain}`;
  return `${protocol}//${domain}${port && `:${port}`}`;
}

/** The absolute base address that a site is known by. */
export function siteAddress(publicId: string, domain: string | null, publicUrl: string): string {
  return domain ? domainAddress(domain, publicUrl) : siteBase(publicId, publicUrl);
}

/**
 * The link to one of `PATHS`. The base has no slash at its end, and may be absolute (`https://help.example.com`),
 * start at the host's root (`/view/abc`, or empty) or be relative (`..`).
 */
export function addressOf(base: string, path: string): string {
  if (path) return `${base}/${path.split('/').map(encodeURIComponent).join('/')}`;
  return /^(?:\w+:\/\/[^/]+)?$/.test(base) ? `${base}/` : base;
}

/** The file that holds a document in a static export. */
export function fileOf(path: string): string {
  return path.includes('.') ? path : `${path || 'index'}.html`;
}

export function answerAddress(base: string, slug: string): string {
  return addressOf(base, PATHS.answer(slug));
}

export function sectionAddress(base: string, slug: string): string {
  return addressOf(base, PATHS.section(slug));
}

/** What a language's documents lie in, below the base address. Those in the site's own language lie in none. */
export type Folder = Language | '';

export function folderOf(language: Language, own: Language): Folder {
  return language === own ? '' : language;
}

function within(base: string, folder: Folder): string {
  return folder ? `${base}/${folder}` : base;
}

/** Parts what a visitor asked for below the base address. */
export function splitFolder(asked: string): { folder: Folder; path: string } {
  const folder = LANGUAGE_CODES.find((code) => asked === code || asked.startsWith(`${code}/`));
  return folder ? { folder, path: asked.slice(folder.length + 1) } : { folder: '', path: asked };
}

/** An answer's address in another language. */
export function answerIn(url: string, folder: Folder): string {
  const last = url.lastIndexOf('/');
  return within(url.slice(0, last), folder) + url.slice(last);
}

/** Where a site's documents are read. `url` is the absolute base address that search engines are told. */
export type Place = { folder?: Folder } & (
  | { kind: 'server'; base: string; url: string }
  /** Files on any host, under any path, with no API behind them. */
  | { kind: 'files'; url?: string }
);

export interface Links {
  /** What every link to a document starts with. */
  base: string;
  /** The link to one of `PATHS`. */
  to(path: string): string;
  /** The link to a script, font or picture, given its address from Askwell's root, such as `/uploads/a.png`. */
  toFile(address: string): string;
}

/** The links as the document at the path `from` writes them, to its own folder or another. Among files they are relative. */
export function linksFrom(place: Place, from: string, folder: Folder = place.folder ?? ''): Links {
  if (place.kind === 'server') return serverLinks(within(place.base, folder), (address) => address);
  const depth = from.split('/').length - (place.folder ? 0 : 1);
  return fileLinks(new Array(depth).fill('..').join('/') || '.', folder);
}

/** Links that hold wherever they are read. Files that were not told their address have none. */
export function absoluteLinks(place: Place, folder: Folder = place.folder ?? ''): Links | undefined {
  const { kind, url } = place;
  if (!url) return undefined;
  if (kind === 'files') return fileLinks(url, folder);
  return serverLinks(within(url, folder), (address) => new URL(address, url).href);
}

function serverLinks(base: string, toFile: Links['toFile']): Links {
  return { base, to: (path) => addressOf(base, path), toFile };
}

function fileLinks(root: string, folder: Folder): Links {
  const base = within(root, folder);
  return { base, to: (path) => addressOf(base, fileOf(path)), toFile: (address) => root + address };
}
