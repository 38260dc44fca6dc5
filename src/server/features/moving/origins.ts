import { groupBy } from '../../engine/group-by.ts';
import { sha256 } from '../../platform/access/secrets.ts';
import type { Origin } from './imports.queries.ts';

export interface Wording {
  question: string;
  answer?: string | null;
}

export function hashOfWording({ question, answer }: Wording): string {
  return sha256(JSON.stringify([question, answer ?? null]));
}

export function originOf(id: number, key: string, { question, answer }: Wording): Origin {
  return { faq_id: id, key, title_hash: sha256(question), answer_hash: sha256(answer ?? '') };
}

/**
 * For each article, where an earlier import put it. Unrelated help centres share keys such as `index`, so a key or a
 * title alone counts only where most keys agree. Then an article is known again after it was retitled, or moved.
 */
export function matchOrigins(
  articles: { key: string; title: string }[],
  origins: Origin[],
): (Origin | undefined)[] {
  const byKey = groupBy(origins, ({ key }) => [key]);
  const keys = new Set(articles.map(({ key }) => key));
  const moved = groupBy(origins, ({ key, title_hash }) => (keys.has(key) ? [] : [title_hash]));
  const shared = articles.filter(({ key }) => byKey.has(key)).length;
  const isSameCentre = 2 * shared >= Math.min(articles.length, origins.length);

  return articles.map(({ key, title }) => {
    const namesakes = byKey.get(key) ?? [];
    const exact = namesakes.find(({ title_hash }) => title_hash === sha256(title));
    return exact ?? (isSameCentre ? (namesakes[0] ?? moved.get(sha256(title))?.shift()) : undefined);
  });
}
