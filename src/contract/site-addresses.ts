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
  sitemap: 'sitemap.xml',
  llms: 'llms.txt',
} as const;

/** A site's base address on the installation's own host. */
export function siteBase(publicId: string, publicUrl = ''): string {
  return `${publicUrl}/view/${publicId}`;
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
