/** Splits on commas, trims, lowercases, and drops empty and repeated entries. */
export function toKeywords(typed: string[]): string[] {
  const keywords = typed
    .flatMap((entry) => entry.split(/[,،、，]/))
    .map((keyword) => keyword.replace(/\s+/g, ' ').trim().toLowerCase());
  return [...new Set(keywords.filter(Boolean))];
}

export interface KeywordCount {
  keyword: string;
  count: number;
}

/** The most used first. */
export function countKeywords(faqs: { tags: string[] }[]): KeywordCount[] {
  const counts = new Map<string, number>();
  for (const faq of faqs) {
    for (const keyword of faq.tags) counts.set(keyword, (counts.get(keyword) ?? 0) + 1);
  }
  return [...counts]
    .map(([keyword, count]) => ({ keyword, count }))
    .sort((a, b) => b.count - a.count || a.keyword.localeCompare(b.keyword));
}
