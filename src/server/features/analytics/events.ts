import type { Totals } from '../../../contract/analytics.ts';
import type { Outcome } from '../../../contract/chat.ts';
import type { Day } from '../../../contract/days.ts';

export type VisitorEvent =
  | { kind: 'visit'; visitor: string; language?: string; preferred?: string }
  | { kind: 'faq' | 'suggestion'; faqId: number }
  | { kind: 'category'; name: string }
  | { kind: 'link'; faqId: number; href: string }
  | { kind: 'search'; visitor: string; query: string; found: boolean; language?: string }
  | { kind: 'vote'; visitor: string; faqId: number; helpful: boolean }
  | { kind: 'chat'; outcome: Outcome; language?: string }
  /** A suggestion has helped with a question that was counted as unsure. Below zero, that is taken back. */
  | { kind: 'helped'; questions: number; language?: string }
  /** What a vote on a reply adds to each figure, less what the vote before it had added. */
  | ({ kind: 'chat-vote' } & Totals['chatVotes']);

export type LanguageFigure = 'views' | 'preferred' | 'questions' | 'unanswered';

export interface Dated<Event = VisitorEvent> {
  event: Event;
  at: number;
  day: Day;
  timeZone: string;
}

export type EventOf<Kind extends VisitorEvent['kind']> = Dated<Extract<VisitorEvent, { kind: Kind }>>;

export function ofKind<Kind extends VisitorEvent['kind']>(events: Dated[], kind: Kind): EventOf<Kind>[] {
  return events.filter((dated): dated is Dated & EventOf<Kind> => dated.event.kind === kind);
}

export function linkKey(faqId: number, href: string): string {
  return `${faqId} ${href}`;
}

export function readLinkKey(key: string): { faqId: number; href: string } {
  const space = key.indexOf(' ');
  return { faqId: Number(key.slice(0, space)), href: key.slice(space + 1) };
}

export function visitorsOf(events: Dated<{ visitor: string }>[]): string[] {
  return [...new Set(events.map(({ event }) => event.visitor))];
}
