import { VIDEO_HOSTS } from '../../../contract/videos.ts';

const POLICY = [
  "default-src 'self'",
  // The theme and the formatting of answers are style attributes.
  "style-src-attr 'unsafe-inline'",
  `frame-src ${VIDEO_HOSTS.join(' ')}`,
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');

export type Headers = Record<string, string>;

/** Any site may frame these pages. */
export const HTML: Headers = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': POLICY,
  'x-content-type-options': 'nosniff',
};
export const PREVIEW_HTML: Headers = {
  ...HTML,
  'content-security-policy': `${POLICY}; frame-ancestors 'self'`,
};
export const TEXT: Headers = {
  'content-type': 'text/plain; charset=utf-8',
  'x-content-type-options': 'nosniff',
};
export const MARKDOWN: Headers = { ...TEXT, 'content-type': 'text/markdown; charset=utf-8' };
export const JSON_TEXT: Headers = { 'content-type': 'application/json; charset=utf-8' };
export const XML: Headers = { 'content-type': 'application/xml; charset=utf-8' };
