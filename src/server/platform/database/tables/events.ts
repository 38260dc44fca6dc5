import type { EventType } from '../../../../contract/events.ts';

export interface EventTables {
  events: {
    page_id: string;
    /** Counts up within a site, in the order of the commits. */
    id: number;
    created_at: number;
    /** An email address, so that it outlasts the account. Null for a visitor and for Askwell itself. */
    actor: string | null;
    /** Of the token that the actor's program used. */
    token_name: string | null;
    type: EventType;
    /** Events that read as one line of the activity list share the id of the first. Null for one that another implies. */
    line: number | null;
    /** How it happened, where the type leaves that open. It never holds a site's text. */
    detail: string | null;
    /** The id of the thing that it happened to. */
    subject: string | null;
    /** What that thing was called at the time. */
    label: string;
  };
}
