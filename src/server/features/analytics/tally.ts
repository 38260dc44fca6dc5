import type { Day } from '../../../contract/days.ts';
import type { Measure } from '../../platform/database/tables/analytics.ts';
import { type Dated, type LanguageFigure, linkKey } from './events.ts';

export type Add = (measure: Measure, day: Day, key: string | number, count?: number) => void;

type Counted = Pick<Dated, 'event' | 'day'>;

function tallyLanguages(add: Add, { event, day }: Counted): void {
  const count = (figure: LanguageFigure, language?: string, by = 1): void => {
    if (language) add('language', day, `${language} ${figure}`, by);
  };
  if (event.kind === 'visit') {
    count('views', event.language);
    count('preferred', event.preferred);
  }
  if (event.kind === 'helped') count('unanswered', event.language, -event.questions);
  if (event.kind !== 'search' && event.kind !== 'chat') return;
  count('questions', event.language);
  if (event.kind === 'search' ? !event.found : event.outcome !== 'answered')
    count('unanswered', event.language);
}

/** Adds what an event counts for by itself, whatever its visitor did before. */
export function tally(add: Add, counted: Counted): void {
  const { event, day } = counted;
  if (event.kind === 'vote') return;
  if (event.kind === 'chat-vote') {
    for (const figure of ['helpful', 'unhelpful', 'rejected'] as const)
      if (event[figure] !== 0) add('total', day, `chat-${figure}`, event[figure]);
    return;
  }
  tallyLanguages(add, counted);
  if (event.kind === 'helped') {
    add('total', day, 'unsure', -event.questions);
    add('total', day, 'answered', event.questions);
    return;
  }
  add('total', day, event.kind === 'chat' ? event.outcome : event.kind);
  if (event.kind === 'faq' || event.kind === 'suggestion') add(event.kind, day, event.faqId);
  if (event.kind === 'category') add('category', day, event.name);
  if (event.kind === 'link') add('link', day, linkKey(event.faqId, event.href));
  if (event.kind === 'search') add('search', day, event.query);
  if (event.kind === 'search' && !event.found) add('missed', day, event.query);
}
