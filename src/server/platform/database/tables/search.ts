export interface SearchTables {
  /** The meanings of a site's texts. All of it can be computed again. */
  vectors: {
    page_id: string;
    /** The FAQ or card, such as `faq:12345678`. */
    item: string;
    /** The hash of the text. */
    hash: string;
    model: string;
    /** One signed byte for each dimension. */
    bytes: Buffer;
  };
}
