import { z } from 'zod';
import { atMost, line } from './fields.ts';
import { LIMITS } from './limits.ts';
import { DELIVERY_TYPES, WEBHOOK_EVENTS } from './webhook-events.ts';

const event = z.enum(WEBHOOK_EVENTS, {
  error: ({ input }) =>
    `There is no event ${JSON.stringify(input).slice(0, 80)}. There are: ${WEBHOOK_EVENTS.join(', ')}.`,
});
const format = z.enum(['json', 'slack']);

function isWebAddress(value: string): boolean {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  return url !== undefined && /^https?:$/.test(url.protocol) && !url.username && !url.password;
}

const chosen = {
  url: line
    .refine(...atMost(LIMITS.webhookAddressChars, 'An address', 'characters'))
    .refine(
      isWebAddress,
      'Please enter a whole address that starts with https://, without a user name in it.',
    ),
  events: z
    .array(event)
    .min(1, 'Please choose at least one event.')
    .overwrite((events) => [...new Set(events)]),
  format: format.optional().describe('`slack` sends `{text}` for a team chat. The default is `json`.'),
};

export const newWebhook = z.object(chosen);
export type NewWebhook = z.infer<typeof newWebhook>;

export const webhookEdit = z.object({ ...chosen, enabled: z.boolean() }).partial();
export type WebhookEdit = z.infer<typeof webhookEdit>;

export const webhook = z.object({
  id: z.string(),
  url: z.string(),
  events: z.array(event),
  format,
  enabled: z.boolean(),
  problem: z.string().nullable().describe('Why the last try failed. Null if it succeeded.'),
});
export type Webhook = z.infer<typeof webhook>;

export const createdWebhook = webhook.extend({ secret: z.string().describe('Shown only this once.') });
export type CreatedWebhook = z.infer<typeof createdWebhook>;

export const delivery = z.object({
  id: z.string().describe('Its `webhook-id` header, the same on every try.'),
  type: z.enum(DELIVERY_TYPES),
  at: z.number().describe('When the event happened.'),
  state: z.enum(['waiting', 'delivered', 'failed']),
  attempts: z.number(),
  problem: z.string().nullable(),
  nextAt: z.number().nullable().describe('The earliest time of the next try.'),
});
export type Delivery = z.infer<typeof delivery>;
