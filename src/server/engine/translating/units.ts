import { type TextName, textKind, type Wording } from '../../../contract/translations.ts';

/** One piece of text in a translator's file: a title or a body, beside its translation. */
export interface Unit {
  id: string;
  source: string;
  target: string;
  /** For the translator. */
  note?: string;
  needsReview?: boolean;
}

export interface UnitName extends TextName {
  siteId: string;
  language: string;
  part: keyof Wording;
}

const UNIT_ID = /^([\w-]+)\.([a-z-]+)\.([a-z]+)\.(title|body)\.([\w-]+)$/i;
const isSpelledOut = (kind: string): boolean => kind === 'link' || kind === 'keyword';

/** An id says everything about its unit, since ids are all that every tool and spreadsheet keeps. */
export function unitId({ siteId, language, kind, part, key }: UnitName): string {
  return [siteId, language, kind, part, isSpelledOut(kind) ? Buffer.from(key).toString('hex') : key].join(
    '.',
  );
}

export function readUnitId(id: string): UnitName | undefined {
  const [, siteId = '', language = '', given, part, key = ''] = UNIT_ID.exec(id.trim()) ?? [];
  const kind = textKind.safeParse(given?.toLowerCase()).data;
  return (
    kind && {
      siteId,
      language,
      kind,
      part: part?.toLowerCase() === 'body' ? 'body' : 'title',
      key: isSpelledOut(kind) ? Buffer.from(key, 'hex').toString() : key,
    }
  );
}
