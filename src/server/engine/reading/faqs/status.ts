import { findAllFields, lettersOf } from './fields.ts';
import { quoted } from './found.ts';

export interface Standing {
  /** A word that is not known is passed on as it is, so that the owner can be told. */
  status: string | undefined;
  /** Why it is a draft, where the file says so in other words than a status. */
  reason?: string;
}

const PUBLISHED =
  /^(?:publish(?:ed)?|public|live|active|visible|online|yes|y|true|1|x|ja|wahr|oui|si|veroffentlicht|publiee?|publicad[oa])$/;
const DRAFT =
  /^(?:draft|unpublished|notpublished|archived|unlisted|private|internal|intern|privat|hidden|inactive|no|n|false|0|nein|falsch|non|entwurf|brouillon|borrador)$/;
const NO = /^(?:|no|n|false|0|nein|falsch|non|null|\[\]|everyone)$/i;

function readStatus(value: string): string | undefined {
  const word = /^[01]$/.test(value) ? value : lettersOf(value);
  if (PUBLISHED.test(word)) return 'published';
  return DRAFT.test(word) ? 'draft' : value || undefined;
}

/** Reads entries whose fields have these names. Any one of them can keep an entry from visitors, whatever the others say. */
export function standingReader(names: string[]): (valueAt: (index: number) => string) => Standing {
  const [main, ...others] = findAllFields(names, 'status');
  const withholding = findAllFields(names, 'withheld');
  return (valueAt) => {
    const read = (index: number): string => valueAt(index).trim();
    const status = main === undefined ? undefined : readStatus(read(main));
    const cause =
      withholding.find((index) => !NO.test(read(index))) ??
      others.find((index) => readStatus(read(index)) === 'draft');
    if (cause === undefined || status === 'draft') return { status };
    return { status: 'draft', reason: `its ${quoted(names[cause] ?? '')} is ${quoted(read(cause))}` };
  };
}
