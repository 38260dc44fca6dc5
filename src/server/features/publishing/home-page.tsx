import { addDays, dayIn } from '../../../contract/days.ts';
import { HomePage } from '../../../viewer/page/HomePage.tsx';
import type { View } from '../../../viewer/page/model.ts';
import { sumByFaq } from '../analytics/clicks.service.ts';
import { type Entry, linkTo } from './entry.ts';
import type { Publication } from './publication.ts';
import { toHtml } from './render.tsx';
import { topicsOf } from './topics.ts';

const MOST_TOPICS = 12;
const MOST_ANSWERS = 10;
const COUNTED_DAYS = 30;

async function listMostRead({ deps, site, outline }: Publication): Promise<Entry[]> {
  const to = dayIn(site.settings.timeZone, Date.now());
  const reads = await sumByFaq(deps, site.scope, 'faq', { from: addDays(to, 1 - COUNTED_DAYS), to })
    // The page can do without them, as while the database is away.
    .catch((err: unknown) => {
      deps.log.warn({ err }, 'the most read answers could not be counted');
      return new Map<number, number>();
    });
  return outline.entries
    .filter(({ id }) => reads.has(id))
    .sort((a, b) => (reads.get(b.id) ?? 0) - (reads.get(a.id) ?? 0))
    .slice(0, MOST_ANSWERS);
}

/** A large site's home page. */
export async function renderHome(publication: Publication, view: View): Promise<string> {
  const { entries } = publication.outline;
  const topics = topicsOf(publication);
  const mostRead = await listMostRead(publication);
  const answers = [...new Set([...mostRead, ...entries.slice(0, MOST_ANSWERS)])].slice(0, MOST_ANSWERS);
  const home = {
    topics: topics.slice(0, MOST_TOPICS),
    hasMoreTopics: topics.length > MOST_TOPICS,
    answers: answers.map(linkTo),
    areMostRead: mostRead.length === answers.length,
    total: entries.length,
  };
  return toHtml(<HomePage view={view} home={home} />);
}
