/** Everything that the record of a site can say. The part before the dot is the kind of thing that it happened to. */
export const EVENT_TYPES = [
  'faq.created',
  'faq.updated',
  'faq.published',
  'faq.unpublished',
  'faq.deleted',

  'person.invited',
  'person.uninvited',
  'person.joined',
  'person.left',
  'person.removed',
  'person.made-colleague',
  'person.made-writer',
  'person.made-owner',

  'site.created',
] as const;
export type EventType = (typeof EVENT_TYPES)[number];
