import type { Bit, Shelf } from '../schema.ts';

export interface ContentTables {
  images: { id: string; page_id: string; hash: string; type: string; size: number; bytes: Buffer };
  /** A picture that stays although nothing shows it yet, as one in a form that is still to be saved. */
  image_holds: { page_id: string; image_id: string; held_until: number };
  cards: {
    page_id: string;
    id: string;
    shelf: Shelf;
    /** The site's version when this row last changed. */
    version: number;
    position: number;
    size: number;
    /** Rises with every edit, but not with a summary that Askwell writes. */
    revision: number;
    use_in_chat: Bit;
    example: Bit;
    summarizing: Bit;
    updated_at: number;
    title: string;
    url: string | null;
    description: string;
    summary_error: string | null;
    /** Sentences, one to a line, on what its file or page holds and `detail` does not. */
    left_out: string | null;
    /** The hash of `detail`, which tells whether work derived from it is current. */
    hash: string;
    detail: string;
  };
  faqs: {
    page_id: string;
    id: number;
    shelf: Shelf;
    /** The site's version when this row last changed. */
    version: number;
    position: number;
    size: number;
    /** Where a deleted FAQ belongs, between two positions, once the others have moved. */
    bin_place: number | null;
    revision: number;
    status: 'draft' | 'published';
    updated_at: number;
    question: string;
    tags: string;
    alternates: string;
    sources: string;
    flags: string;
    /** Null while there is no answer. */
    answer: string | null;
    /** Null once the FAQ is deleted for good. */
    slug: string | null;
    /** Set once the slug was chosen or published. Until then it follows the question. */
    slug_fixed: Bit;
    section_id: string | null;
    pinned: Bit;
    /** When the question or the answer last changed. */
    changed_at: number;
    publish_at: number | null;
    expires_at: number | null;
    /** Stored, so that what visitors get changes only together with the site's version. */
    timing: 'scheduled' | 'current' | 'ended';
    /** When `timing` is next due to change. */
    turns_at: number | null;
  };
  sections: {
    page_id: string;
    id: string;
    parent_id: string | null;
    position: number;
    slug: string;
    name: string;
    description: string;
  };
  /** An address that redirects. `target` is the id of an FAQ or a section. */
  former_slugs: { page_id: string; kind: 'faq' | 'section'; slug: string; target: string };
  faq_revisions: {
    page_id: string;
    faq_id: number;
    revision: number;
    action: string;
    author: string | null;
    /** Who wrote the proposal that the author approved. */
    proposer: string | null;
    created_at: number;
    content: string;
  };
  /** A change to an FAQ that waits for approval. */
  faq_proposals: {
    page_id: string;
    faq_id: number;
    /** The site's version when this row last changed. */
    version: number;
    size: number;
    created_at: number;
    author: string | null;
    /** The hash of the question and answer that it was written against. */
    based_on: string;
    returned_by: string | null;
    /** Why it was sent back. Null while it waits. */
    note: string | null;
    /** Null for a part that it leaves as it is. */
    question: string | null;
    answer: string | null;
  };
  /** An FAQ that was merged into another. Taking it out of the bin removes the row. */
  faq_merges: {
    page_id: string;
    faq_id: number;
    kept_id: number;
    /** The keywords and alternates that the kept FAQ has from this one, to be given back on undoing. */
    given: string;
  };
  /** A card's text before the changes that the stale check has yet to look at. */
  card_changes: { page_id: string; card_id: string; detail: string };
  drafted: {
    page_id: string;
    card_id: string;
    kind: 'passage' | 'question' | 'quote';
    key: string;
    text: string;
  };
}
