import type { HtmlElement } from '../tree.ts';

/** In an article, unlike on a whole web page, no script is there to show what its author hid. */
export function isHidden({ attributes: { hidden, style = '' } }: HtmlElement): boolean {
  return hidden !== undefined || /display:\s*none|visibility:\s*hidden/i.test(style);
}
