import { stripVTControlCharacters } from 'node:util';
import { decodeBuffer } from 'encoding-sniffer';
import { chardet } from 'jschardet';

/**
 * What today's systems save text in, by the detector's name and by the web's. With every known encoding to choose
 * from, the detector takes short Windows files for old Macintosh ones.
 */
const ENCODINGS: Record<string, string> = {
  'utf-8': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
  cp1253: 'windows-1253',
  cp1254: 'windows-1254',
  cp1255: 'windows-1255',
  cp1256: 'windows-1256',
  cp932: 'shift_jis',
  euc_jis_2004: 'euc-jp',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
  cp949: 'euc-kr',
};

function detect(bytes: Uint8Array): string | undefined {
  const options = {
    includeEncodings: Object.keys(ENCODINGS),
    compatNames: false,
    maxBytes: bytes.length + 1,
  };
  return ENCODINGS[chardet.detect(bytes, options).encoding ?? ''];
}

/** With plain line breaks, and without the colour codes of text that was copied from a terminal. */
export function decodeText(bytes: Uint8Array): string {
  const text = decodeBuffer(Buffer.from(bytes), { userEncoding: detect(bytes) });
  return stripVTControlCharacters(text).replace(/\r\n?/g, '\n');
}

export function decodeHtml(bytes: Uint8Array, contentType = ''): string {
  return decodeBuffer(Buffer.from(bytes), {
    transportLayerEncodingLabel: /charset="?([\w-]+)/i.exec(contentType)?.[1],
    defaultEncoding: detect(bytes),
    maxBytes: 64 * 1024,
  });
}

/** A table that was copied from a chat assistant comes in a code fence. */
export function withoutFence(text: string): string {
  return /^\s*```\w*\n/.test(text) && text.trimEnd().endsWith('\n```')
    ? text.trim().split('\n').slice(1, -1).join('\n')
    : text;
}
