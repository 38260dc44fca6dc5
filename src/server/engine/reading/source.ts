import { decodeText } from './decode.ts';
import { damaged, passwordProtected, unreadable } from './refusals.ts';

/** An uploaded file, or what a web address answered with. */
export interface Source {
  bytes: Uint8Array;
  /** The file's name, or the last part of the address. */
  name: string;
  url?: string;
  contentType?: string;
}

export type Format = 'pdf' | 'docx' | 'xlsx' | 'html' | 'markdown' | 'csv' | 'json' | 'text';

const BY_NAME: [RegExp, Format][] = [
  [/\.(?:md|mdx|markdown)$|^text\/(?:x-)?markdown/i, 'markdown'],
  [/\.(?:csv|tsv|tab)$|^text\/(?:csv|tab-separated)/i, 'csv'],
  [/\.(?:jsonl?|jsonld|ndjson)$|^application\/(?:ld\+)?json/i, 'json'],
  [/\.[xs]?html?$/i, 'html'],
];
const OFFICE = { docx: 'word/document', xlsx: 'xl/workbook' } as const;
const NAMES = { pdf: 'PDF', docx: 'Word file', xlsx: 'Excel file' } as const;

function unknownFormat(): Error {
  return unreadable(
    'Askwell cannot read this kind of file. It reads PDF, DOCX, Markdown, HTML and text, and FAQs also from CSV, XLSX and JSON.',
  );
}

function binaryFormat(bytes: Buffer): Format | undefined {
  const start = bytes.toString('latin1', 0, 1024);
  // Viewers pass over what a mail or web server put before the header. A text may mention one, but has no trailer.
  if (
    /^\s*%PDF-/.test(start) ||
    (/%PDF-\d/.test(start) && !start.startsWith('PK') && bytes.includes('startxref'))
  )
    return 'pdf';
  // Office keeps both its old formats and its encrypted files in this container.
  if (start.startsWith('\xd0\xcf\x11\xe0')) {
    if (bytes.includes('EncryptedPackage', 0, 'utf16le')) throw passwordProtected();
    throw unreadable(
      'This Office file is in an old format or encrypted. Please save it as DOCX or XLSX, without a password.',
    );
  }
  if (!start.startsWith('PK\x03\x04')) return undefined;
  // Word comes first, because each of its charts holds a whole workbook.
  return (['docx', 'xlsx'] as const).find((format) => bytes.includes(OFFICE[format]));
}

/** A file's first bytes count for more than its name, which people change. */
export function formatOf({ bytes, name, contentType = '' }: Source): Format {
  if (bytes.length === 0) return 'text';
  const binary = binaryFormat(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  if (binary) return binary;
  if (/html/i.test(contentType)) return 'html';
  const claimed = /\.(pdf|docx|xlsx)$/i.exec(name)?.[1]?.toLowerCase();
  if (claimed) throw damaged(NAMES[claimed as keyof typeof NAMES]);

  const start = decodeText(bytes.subarray(0, 4096));
  const controls = start.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls > 2 + start.length / 50 || /^(?:\{\\rtf|MIME-Version:|From: <Saved)/.test(start)) {
    throw unknownFormat();
  }
  const named = BY_NAME.find(([pattern]) => pattern.test(name) || pattern.test(contentType))?.[1];
  if (named) return named;
  if (/^\s*<(?:!doctype html|html|head|body)\b/i.test(start)) return 'html';
  if (/\.(?:exe|zip|png|jpe?g|gif|webp|svg|pptx?|doc|xls|od[ts])$/i.test(name)) throw unknownFormat();
  return 'text';
}
