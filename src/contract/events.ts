/** Everything that the record of a site can say. The part before the dot is the kind of thing that it happened to. */
export const EVENT_TYPES = [
  'faq.created',
  'faq.updated',
  'faq.published',
  'faq.unpublished',
  'faq.scheduled',
  'faq.deleted',
  'faq.restored',
  'faq.purged',
  'faq.merged',
  'faq.reordered',
  'faq.stale',

  'section.created',
  'section.updated',
  'section.deleted',
  'section.reordered',

  'proposal.made',
  'proposal.approved',
  'proposal.returned',
  'proposal.discarded',

  'card.created',
  'card.updated',
  'card.deleted',
  'card.restored',
  'card.purged',

  'settings.updated',
  'domain.set',
  'domain.removed',
  'access.made-private',
  'access.made-public',
  'access.password-set',
  'access.password-removed',
  'access.secret-renewed',
  'model.connected',
  'model.disconnected',
  'message.received',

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
