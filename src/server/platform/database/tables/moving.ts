export interface MovingTables {
  /** An uploaded ZIP, until its job has ended. Any replica may run that. */
  archive_parts: { page_id: string; import_id: string; part: number; created_at: number; bytes: Buffer };
  imports: {
    id: string;
    page_id: string;
    /** The site's version when it was saved. */
    version: number;
    report: string;
    /** What undoing it has to take back. */
    changes: string;
  };
  /** The article that an FAQ came from, and what that said when it was last imported. */
  imported_articles: {
    page_id: string;
    faq_id: number;
    key: string;
    title_hash: string;
    answer_hash: string;
  };
  /** An address of an earlier help centre. It leads to an FAQ or else to a `url`. */
  redirects: {
    page_id: string;
    /** The path in the one spelling under which it is looked up. */
    key: string;
    path: string;
    faq_id: number | null;
    url: string | null;
  };
}
