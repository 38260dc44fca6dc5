import type { Generated } from 'kysely';
import type { Day } from '../../../../contract/days.ts';
import type { DeliveryType } from '../../../../contract/webhook-events.ts';
import type { Delivery, Webhook } from '../../../../contract/webhooks.ts';
import type { Bit } from '../schema.ts';

export interface NoticeTables {
  webhooks: {
    id: string;
    page_id: string;
    url: string;
    events: string;
    format: Webhook['format'];
    secret: string;
    enabled: Bit;
    /** The site's events up to this one have become deliveries. */
    last_event: number;
    /** Tries that failed in a row, the time of the first, and the cause of the last. */
    failures: Generated<number>;
    failing_since: number | null;
    problem: string | null;
    /** No process sends before this: another one is sending, or the receiver is being given a rest. */
    free_at: Generated<number>;
    created_at: number;
  };
  /** They hold no text: that is read on sending, so that what was deleted is never sent. */
  deliveries: {
    id: string;
    page_id: string;
    webhook_id: string;
    event_id: number;
    type: DeliveryType;
    subject: string | null;
    created_at: number;
    state: Delivery['state'];
    attempts: number;
    problem: string | null;
    due_at: number;
  };
  /** The wordings of the gaps that `gap.opened` has told of, for as long as they stay open. */
  open_gaps: { page_id: string; hash: string };
  weekly_mails: {
    page_id: string;
    user_id: string;
    /** In the link that unsubscribes, and good for nothing else. */
    token: string;
    /** The last Monday whose mail has been queued, or came before the subscription. */
    monday: Day;
  };
}
