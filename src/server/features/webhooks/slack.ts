import { DELIVERY_TITLES, type DeliveryType } from '../../../contract/webhook-events.ts';
import type { Subject } from './subjects.ts';

/**
 * Slack mentions with `<!channel>`. Chats that take its format also do with a bare `@name`, and Discord with
 * `@everyone` even inside a word. An invisible space defuses those, and leaves mail addresses fit to copy.
 */
function defuse(text: string): string {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replace(/(?<![a-z\d])@|@(?=everyone|here)/gi, '@\u200b');
}

export function toSlackMessage(type: DeliveryType, { text, link }: Subject): object {
  const quote = text && defuse(text).replace(/^/gm, '> ');
  return {
    text: [DELIVERY_TITLES[type], quote, link].filter(Boolean).join('\n'),
    // No chat is to fetch what a visitor links to.
    unfurl_links: false,
    unfurl_media: false,
  };
}
