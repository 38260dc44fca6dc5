import { decodeBuffer } from 'encoding-sniffer';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What today's systems save text in. With every known encoding to choose from, short files are guessed wrong. */
const ENCODINGS = (
  'utf-8 utf-8-sig utf-16 utf-16-le utf-16-be cp1252 cp1250 cp1251 cp1253 cp1254 cp1255 cp1256 ' +
  'cp932 euc_jis_2004 gb18030 big5hkscs cp949'
).split(' ');

function detect(bytes: Uint8Array): string {
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 };
  return chardet.detect(bytes, options).encoding ?? 'utf-8';
}

export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(bytes, detect(bytes)).replace(/\r\n?/g, '\n');
}

export function decodeHtml(bytes: Uint8Array, contentType = ''): string {
  return decodeBuffer(Buffer.from(bytes), {
    transportLayerEncodingLabel: /charset="?([\w-]+)/i.exec(contentType)?.[1],
    defaultEncoding: detect(bytes),
    maxBytes: 64 * 1024,
  });
}
