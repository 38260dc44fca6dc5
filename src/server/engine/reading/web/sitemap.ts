import { gunzipSync } from 'node:zlib';
import { Parser } from 'htmlparser2';
import { LIMITS } from '../../../../contract/limits.ts';
import { decodeText } from '../decode.ts';

export interface Sitemap {
  pages: string[];
  /** Only in an index. */
  sitemaps: string[];
}

function unpack(bytes: Uint8Array): Uint8Array {
  try {
    return bytes[0] === 0x1f ? gunzipSync(bytes, { maxOutputLength: LIMITS.fetchBytes }) : bytes;
  } catch {
    return new Uint8Array();
  }
}

function fromXml(xml: string): Sitemap {
  const found: Sitemap = { pages: [], sitemaps: [] };
  let list = found.pages;
  let text = '';
  let depth = 0;
  const parser = new Parser(
    {
      onopentag(tag, { href = '' }) {
        if (++depth > LIMITS.htmlDepth) parser.pause();
        if (tag === 'sitemapindex') list = found.sitemaps;
        text = tag === 'link' ? href : '';
      },
      ontext(part) {
        text += part;
      },
      onclosetag(tag) {
        depth--;
        if (tag === 'loc' || tag === 'link') list.push(text.trim());
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return found;
}

/** The first `most` addresses of a sitemap in any form that sitemaps.org allows: XML, RSS, Atom or one address a line. */
export function readSitemap(bytes: Uint8Array, most: number): Sitemap {
  const text = decodeText(unpack(bytes)).trim();
  const { pages, sitemaps } = text.startsWith('<')
    ? fromXml(text)
    : { pages: text.match(/https?:\/\/\S+/g) ?? [], sitemaps: [] };
  return { pages: pages.slice(0, most), sitemaps: sitemaps.slice(0, most) };
}
