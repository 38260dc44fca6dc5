import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, brotliCompressSync, brotliDecompress, constants, gzip } from 'node:zlib';
import { sha256 } from '../../platform/access/secrets.ts';
import type { Site } from '../sites/sites.service.ts';
import { createVersionCache } from '../sites/version-cache.service.ts';
import type { Headers } from './headers.ts';
import type { Content } from './publication.ts';

/** A document's name is the address under which it is asked for, since the same one differs from place to place. */
export interface DocumentCache {
  send(response: ServerResponse, site: Site, name: string, content: Content): Promise<void>;
  /** False, and nothing is sent, if the document of this name has yet to be made. */
  sendIfCached(response: ServerResponse, site: Site, name: string): boolean;
}

type Encoding = 'br' | 'gzip' | 'identity';

/** A reply that is ready to be written. */
interface Encoded {
  etag: string;
  headers: Headers;
  body: Buffer;
}

interface Kept extends Encoded {
  /** Of what it was made from, if that is known. */
  fingerprint?: string;
  expiresAt?: number;
}

const CACHE_BYTES = 16 * 1024 * 1024;
/** Browsers keep the page but ask each time, so that a publish shows on the next request. */
const REVALIDATE = { 'cache-control': 'public, no-cache', vary: 'accept-encoding' };
/** A higher quality or a wider window takes far more time and memory for little gain. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 18 } };
/** Compressed in a few milliseconds. */
const INLINE_CHARS = 200_000;

const ACCEPTS_BROTLI = /\bbr\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/;
const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/;

function chooseEncoding({ headers: { 'accept-encoding': accepted = '' } }: IncomingMessage): Encoding {
  if (ACCEPTS_BROTLI.test(accepted)) return 'br';
  return ACCEPTS_GZIP.test(accepted) ? 'gzip' : 'identity';
}

/** Each background thread keeps the memory that it once used, so only a long text is worth sending to one. */
async function compress(text: string): Promise<Buffer> {
  return text.length < INLINE_CHARS
    ? brotliCompressSync(text, BROTLI)
    : promisify(brotliCompress)(text, BROTLI);
}

function toEncoded(content: Buffer, encoding: Encoding, headers: Headers): Encoded {
  // zlib hands out slices of larger buffers, which a cached slice would keep alive.
  const body = Buffer.alloc(content.length, content);
  const etag = `"${sha256(body).slice(0, 22)}"`;
  return {
    etag,
    body,
    headers: {
      ...headers,
      ...REVALIDATE,
      ...(encoding !== 'identity' && { 'content-encoding': encoding }),
      'content-length': String(body.length),
      etag,
    },
  };
}

function reply(response: ServerResponse, { etag, headers, body }: Encoded): void {
  if (response.req.headers['if-none-match']?.includes(etag))
    response.writeHead(304, { ...REVALIDATE, etag }).end();
  else response.writeHead(200, headers).end(body);
}

/**
 * Renders a document when it is first asked for, and again only if the site has changed in a way that may show in
 * it. It is compressed once for each encoding asked for.
 */
export function createDocumentCache(): DocumentCache {
  const cache = createVersionCache<Kept>(
    CACHE_BYTES,
    ({ body }) => body.length,
    ({ expiresAt }) => expiresAt !== undefined && expiresAt <= Date.now(),
  );

  function inBrotli(site: Site, name: string, content: Content): Promise<Kept> {
    return cache.get(site, `br ${name}`, async (previous) => {
      const fingerprint = content.inputs && sha256(JSON.stringify(content.inputs()));
      if (fingerprint && fingerprint === previous?.fingerprint) return previous;
      const encoded = toEncoded(await compress(await content.render()), 'br', content.headers);
      return { ...encoded, fingerprint, expiresAt: content.keepMs && Date.now() + content.keepMs };
    });
  }

  /** Made from the copy that browsers get, so that it needs neither a second rendering nor the database. */
  function inOther(site: Site, name: string, content: Content, encoding: Encoding): Promise<Kept> {
    return cache.get(site, `${encoding} ${name}`, async (previous) => {
      const { body, fingerprint, expiresAt } = await inBrotli(site, name, content);
      if (fingerprint && fingerprint === previous?.fingerprint) return previous;
      const plain = await promisify(brotliDecompress)(body);
      const bytes = encoding === 'gzip' ? await promisify(gzip)(plain) : plain;
      return { ...toEncoded(bytes, encoding, content.headers), fingerprint, expiresAt };
    });
  }

  return {
    async send(response, site, name, content) {
      const encoding = chooseEncoding(response.req);
      reply(
        response,
        await (encoding === 'br' ? inBrotli(site, name, content) : inOther(site, name, content, encoding)),
      );
    },
    sendIfCached(response, site, name) {
      const cached = cache.peek(site, `${chooseEncoding(response.req)} ${name}`);
      if (cached) reply(response, cached);
      return cached !== undefined;
    },
  };
}
