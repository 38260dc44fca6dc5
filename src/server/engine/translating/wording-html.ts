import { escapeHtml } from '../../../contract/escape-html.ts';
import type { TextKind, Wording } from '../../../contract/translations.ts';

/** Both parts as one piece of HTML. Only an FAQ's body is HTML already. */
export function wordingHtml(kind: TextKind, { title, body }: Wording): string {
  return `<p>${escapeHtml(title)}</p>${kind === 'faq' ? body : `<p>${escapeHtml(body)}</p>`}`;
}

export function isSameWording(one: Wording, other: Wording): boolean {
  return one.title === other.title && one.body === other.body;
}
