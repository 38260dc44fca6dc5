import type { Language } from '../../../../contract/appearance.ts';
import type { TextKind } from '../../../../contract/translations.ts';

interface OfOneText {
  page_id: string;
  kind: TextKind;
  /** The id of an FAQ or a section, the name of a setting, or a link's or keyword's own words. */
  subject: string;
  language: Language;
  revision: number;
}

export interface TranslationTables {
  translations: OfOneText & {
    status: 'draft' | 'published';
    size: number;
    updated_at: number;
    flags: string;
    title: string;
    body: string;
    /** The original as it was when it was translated. Whether the translation still holds is derived from it. */
    source_title: string;
    source_body: string;
    /** A change that waits for approval. */
    proposal: string | null;
  };
  translation_revisions: OfOneText & {
    author: string | null;
    proposer: string | null;
    created_at: number;
    content: string;
  };
}
