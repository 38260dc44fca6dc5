const KB = 1024;
const MB = 1024 * KB;
const GB = 1024 * MB;

export const LIMITS = {
  sitesPerAccount: 50,
  tokensPerSite: 20,
  faqsPerSite: 10_000,
  cardsPerSite: 2_000,
  questionChars: 500,
  titleChars: 200,
  keywordChars: 60,
  linksPerMenu: 8,
  labelChars: 60,
  linkChars: 500,
  greetingChars: 500,
  slugChars: 80,
  redirectsPerSite: 20_000,
  sectionsPerSite: 500,
  languagesPerSite: 30,
  untranslatedNames: 200,
  sectionNameChars: 100,
  sectionDescriptionChars: 300,
  answerBytes: 200 * KB,
  cardBytes: 2 * MB,
  summaryChars: 4_000,
  fileBytes: 20 * MB,
  unpackedBytes: 200 * MB,
  workbookCells: 1_000_000,
  imageBytes: 10 * MB,
  imagePixels: 50_000_000,
  archiveBytes: 300 * MB,
  archiveUnpackedBytes: GB,
  archiveFiles: 20_000,
  fetchBytes: 10 * MB,
  fetchSeconds: 20,
  fetchRedirects: 5,
  requestBytes: 20 * MB,
  requestValues: 500_000,
  keptReplyBytes: 4 * MB,
  keptReplyBytesPerPerson: 50 * MB,
  crawlPages: 200,
  modelReplyBytes: MB,
  chatChars: 2_000,
  nearMissesPerSite: 500,
  htmlDepth: 500,
  alternatesPerFaq: 200,
  keywordsPerFaq: 20,
  sourcesPerFaq: 20,
  revisionsPerFaq: 100,
  noteChars: 2_000,
  eventDays: 365,
  webhooksPerSite: 20,
  webhookAddressChars: 2_000,
  webhookSeconds: 10,
  deliveryDays: 30,
  signedLinkDays: 7,
  exportedPages: 50_000,
  textBytesPerSite: 100 * MB,
  imageBytesPerSite: 500 * MB,
} as const;

export const MIN_PASSWORD_CHARS = 8;

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

export function formatBytes(bytes: number): string {
  if (bytes >= GB) return `${formatCount(bytes / GB)} GB`;
  return bytes >= MB ? `${formatCount(bytes / MB)} MB` : `${formatCount(bytes / KB)} KB`;
}
