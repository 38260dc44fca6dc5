import { expect, test } from 'vitest';
import type { ActivityLine } from '../../../contract/activity.ts';
import { toSentence } from './sentences.ts';

const LINE = { id: 1, at: 0, actor: 'a@x.org', detail: null, count: 1, subject: '1', label: 'Open {}?' };

test.each<[Partial<ActivityLine> & Pick<ActivityLine, 'type'>, string]>([
  [{ type: 'faq.created', detail: 'draft' }, 'a@x.org added “Open {}?” as a draft'],
  [{ type: 'faq.created', detail: 'published', count: 1200 }, 'a@x.org added and published 1,200 FAQs'],
  [{ type: 'faq.purged', label: '' }, 'a@x.org deleted an FAQ for good'],
  [{ type: 'faq.stale', actor: null }, 'Askwell found that “Open {}?” may be out of date'],
  [{ type: 'proposal.approved', detail: '{}@x.org' }, "a@x.org approved {}@x.org's change to “Open {}?”"],
  [{ type: 'card.deleted', label: 'Prices' }, 'a@x.org moved the card “Prices” to the bin'],
  [
    { type: 'settings.updated', detail: 'pageName,timeZone' },
    "a@x.org changed the page's name and the time zone",
  ],
  [{ type: 'message.received', actor: null, count: 2 }, 'Visitors left 2 messages in the inbox'],
  [{ type: 'person.invited', label: 'b@x.org', detail: 'writer' }, 'a@x.org invited b@x.org as a writer'],
  [{ type: 'person.joined', detail: 'colleague' }, 'a@x.org joined as a colleague'],
  [{ type: 'person.made-writer', label: 'b@x.org' }, 'a@x.org made b@x.org a writer'],
])('%j reads as a sentence', (line, expected) => {
  const { actor, before, thing, after } = toSentence({ ...LINE, ...line });
  expect(`${actor} ${before}${thing}${after}`).toBe(expected);
});
