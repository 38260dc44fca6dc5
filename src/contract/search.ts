import { z } from 'zod';
import { atMost, id, text } from './fields.ts';
import { LIMITS } from './limits.ts';

export const MAX_SEARCH_RESULTS = 10;

export const searchResult = z.object({ id: z.number(), question: z.string() });
export type SearchResult = z.infer<typeof searchResult>;

export const foundFaq = searchResult.extend({
  url: z.string(),
  language: z.string().optional().describe('That of its words. Only on a site with several languages.'),
  excerpt: z.string().describe('A line of the answer, as plain text'),
});
export type FoundFaq = z.infer<typeof foundFaq>;

/** An FAQ as the browser searches it in a static export. */
export interface IndexedFaq extends Omit<FoundFaq, 'excerpt'> {
  tags: string[];
  text: string;
}

export const searchReply = z.object({ results: z.array(foundFaq) });
export type SearchReply = z.infer<typeof searchReply>;

export const suggestionRequest = z.object({
  publicId: id,
  text: text.refine(...atMost(LIMITS.chatChars, 'A message', 'characters')),
  language: text.max(100).optional().describe("The `lang` of the form's page."),
});
export type SuggestionRequest = z.infer<typeof suggestionRequest>;

export const suggestions = searchReply.extend({ heading: z.string() });
export type Suggestions = z.infer<typeof suggestions>;

export const searchStatus = z.object({
  search: z.enum(['loading', 'semantic', 'keyword']),
  /** This page's texts that are not yet searchable by meaning. */
  pending: z.number(),
  /** From 0 to 1 while the embedding model is being downloaded. */
  downloaded: z.number().nullable(),
  /** Why the embedding model cannot be had. Null while it works or is turned off. */
  searchError: z.string().nullable(),
  /** Whether the models that judge answers can be used. */
  answering: z.enum(['loading', 'ready', 'off']),
  /** From 0 to 1 while those are being downloaded. */
  answeringDownloaded: z.number().nullable(),
  answeringError: z.string().nullable(),
});
export type SearchStatus = z.infer<typeof searchStatus>;
