/** The files of an archive. Paths use `/`, have none in front, and name no folders. */
export interface Archive {
  paths: readonly string[];
  read(path: string): Promise<Uint8Array>;
}

export type ArchiveFormat =
  'docusaurus' | 'mkdocs' | 'gitbook' | 'notion' | 'zendesk' | 'intercom' | 'helpscout' | 'files';

/** Why an article must not be published as it is. */
export type Withheld = 'draft' | 'unlisted' | 'restricted';

export interface Article {
  /** The same at every import of this help centre, whatever the archive's top folder is called. */
  key: string;
  /** The file or address that it was read from, for the owner. */
  source: string;
  /** Plain text. */
  title: string;
  /** The last part of its old address. It may be taken, or not fit to be a slug here. */
  slug: string;
  /** The names of its section and of those around that, outermost first. Empty if it has none. */
  section: string[];
  /** Whether its author chose its place, by a menu or a position. The others stand by name or by chance. */
  isPlaced?: boolean;
  /** Not sanitised yet. It holds references, for `resolveReferences`. */
  html: string;
  /** Where it was published, as `/docs/billing/refunds`: decoded, without host, query or closing slash. */
  oldPaths: string[];
  withheld?: Withheld;
  tags: string[];
  /** Sentences for the owner on what was left out or needs a look. */
  notes: string[];
  /** The archive's pictures that it shows, by path. */
  pictures: string[];
  /** Pictures that it shows but the archive lacks, as they were written. */
  missingPictures: string[];
  /** Links to pages or files that the archive lacks, as they were written. Their words are kept. */
  brokenLinks: string[];
}

export interface HelpCentre {
  format: ArchiveFormat;
  /** In reading order. Sections come in the order of their first articles. */
  articles: Article[];
  /** Sentences for the owner on files that gave no article. */
  notes: string[];
}
