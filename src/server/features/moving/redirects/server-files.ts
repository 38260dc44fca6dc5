import type { Redirect, RedirectFormat } from '../../../../contract/moving.ts';

/** Leaves no character that one of these files gives a meaning to. */
function encoded(url: string): string {
  return url.replace(/[\s"'`$\\{}*;,]/g, (sign) => `%${sign.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

function encodedPath(path: string): string {
  return encoded(path.split('/').map(encodeURIComponent).join('/'));
}

/** For the decoded path, with or without a closing slash. */
function pattern(path: string): string {
  return `^${path.replace(/[^\w/\-\u0080-\uffff]/g, (sign) => `\\x${sign.charCodeAt(0).toString(16)}`)}/?$`;
}

interface ServerFile {
  name: string;
  heading: string;
  rule(path: string, url: string, index: number): string;
}

const FILES: Record<RedirectFormat, ServerFile> = {
  csv: { name: 'redirects.csv', heading: 'from,to', rule: (path, url) => `${encodedPath(path)},${url}` },
  nginx: {
    name: 'redirects.conf',
    heading: "# Include this file in the old site's server block.",
    rule: (path, url) => `location ~* "${pattern(path)}" { return 301 "${url}"; }`,
  },
  caddy: {
    name: 'redirects.caddy',
    heading: "# Import this file in the old site's block.",
    rule: (path, url, index) =>
      `@old${index} path_regexp "(?i)${pattern(path)}"\nredir @old${index} "${url}" 301`,
  },
  netlify: {
    name: '_redirects',
    heading: "# Put this file in the old site's top folder, on Netlify or Cloudflare Pages.",
    rule: (path, url) => `${encodedPath(path)} ${url} 301`,
  },
};

/** The redirects as a file for the server at which the old help centre's address stays. */
export function writeRedirects(
  redirects: Redirect[],
  format: RedirectFormat,
): { name: string; content: string } {
  const { name, heading, rule } = FILES[format];
  const rules = redirects.map(({ path, url }, index) => rule(path, encoded(url), index));
  return { name, content: `${[heading, ...rules].join('\n')}\n` };
}
