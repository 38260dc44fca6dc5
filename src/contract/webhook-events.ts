import type { EventType } from './events.ts';

/** The events that a webhook can ask for. */
export const WEBHOOK_EVENTS = [
  'message.received',
  'gap.opened',
  'faq.stale',
  'proposal.made',
  'faq.published',
  'faq.unpublished',
  'faq.created',
  'faq.updated',
  'faq.deleted',
] as const satisfies EventType[];
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

export const DELIVERY_TYPES = [...WEBHOOK_EVENTS, 'webhook.test'] as const;
export type DeliveryType = (typeof DELIVERY_TYPES)[number];

/** How the dashboard and a team's chat name each. */
export const DELIVERY_TITLES: Record<DeliveryType, string> = {
  'message.received': 'A visitor left a message',
  'gap.opened': 'A new question has no answer',
  'faq.stale': 'An answer may be out of date',
  'proposal.made': 'A change was proposed',
  'faq.published': 'An FAQ was published',
  'faq.unpublished': 'An FAQ was unpublished',
  'faq.created': 'An FAQ was added',
  'faq.updated': 'An FAQ was edited',
  'faq.deleted': 'An FAQ was moved to the bin',
  'webhook.test': 'A test from Askwell',
};
