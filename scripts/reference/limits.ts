import { formatBytes, formatCount, LIMITS } from '../../src/contract/limits.ts';

type Limit = keyof typeof LIMITS;

/** A limit's name in braces stands for its value. */
export const SENTENCES = [
  'An account belongs to at most {sitesPerAccount} sites.',
  'A site holds {faqsPerSite} FAQs, {cardsPerSite} cards, {textBytesPerSite} of text with its bin, and {imageBytesPerSite} of pictures.',
  'It has up to {sectionsPerSite} sections, {languagesPerSite} languages, {untranslatedNames} untranslated names, {redirectsPerSite} old links, {nearMissesPerSite} questions that the chatbot must decline, {tokensPerSite} tokens, {webhooksPerSite} webhooks and {linksPerMenu} links in each menu.',
  'An FAQ has {answerBytes} of answer, {alternatesPerFaq} other ways to ask, {keywordsPerFaq} keywords and {sourcesPerFaq} sources. Its last {revisionsPerFaq} versions are kept.',
  'A card has {cardBytes} of text. HTML nests {htmlDepth} levels deep.',
  "In characters, a question has {questionChars}, a title {titleChars}, a card's summary {summaryChars}, a keyword {keywordChars}, a label {labelChars}, a link {linkChars}, a slug {slugChars}, a section's name {sectionNameChars} and its description {sectionDescriptionChars}, the greeting {greetingChars}, a chat message {chatChars}, a note {noteChars} and a webhook's address {webhookAddressChars}.",
  'A picture is a PNG, JPEG, WebP or GIF of up to {imageBytes} and {imagePixels} pixels.',
  'A file has {fileBytes}, or {unpackedBytes} unpacked, and a workbook {workbookCells} cells.',
  'An archive has {archiveBytes}, or {archiveUnpackedBytes} unpacked, in {archiveFiles} files. A static export has {exportedPages} pages.',
  'Reading a website takes up to {crawlPages} pages, each within {fetchBytes}, {fetchSeconds} seconds and {fetchRedirects} redirects.',
  "A member's request has {requestBytes} and {requestValues} JSON values. Replies of up to {keptReplyBytes} are kept for retries, {keptReplyBytesPerPerson} for each person.",
  'A webhook has {webhookSeconds} seconds to answer. Deliveries are kept for {deliveryDays} days, and activity for {eventDays}. A signed link lasts up to {signedLinkDays} days.',
  "A language model's reply is cut off at {modelReplyBytes}.",
];

function format(name: Limit): string {
  return (name.includes('Bytes') ? formatBytes : formatCount)(LIMITS[name]);
}

export function describeLimits(): string[] {
  return SENTENCES.map((sentence) => `- ${sentence.replace(/\{(\w+)\}/g, (_, name) => format(name))}`);
}
