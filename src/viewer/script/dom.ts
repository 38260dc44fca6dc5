import type { Setup } from '../setup.ts';

export const setup: Setup = JSON.parse(document.body.dataset.setup as string);

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

/** Also reaches elements that are added later. */
export function onClick<Target extends HTMLElement = HTMLAnchorElement>(
  selector: string,
  handle: (target: Target, event: MouseEvent) => void,
): void {
  document.addEventListener('click', (event) => {
    const target = (event.target as Element).closest<Target>(selector);
    if (target) handle(target, event);
  });
}

/** Like `onClick`, in place of following the link, unless the visitor asks for a new tab or window. */
export function insteadOfLink(selector: string, handle: (link: HTMLAnchorElement) => void): void {
  onClick(selector, (link, event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    handle(link);
  });
}

/** Says something to those who use a screen reader. */
export function announce(text: string): void {
  byId('status').textContent = text;
}

export function findFaq(id: number): HTMLDetailsElement | null {
  return document.querySelector(`details[data-ids~="${id}"]`);
}

/** Marks the block of an answer that holds the words at the end of an address, and gives it. */
export function markCitedPart(faq: Element, address: string): HTMLElement | undefined {
  const bare = (text: string | null): string => text?.replace(/\s/g, '') ?? '';
  const words = bare(new URLSearchParams(address.replace(/^[^#]*(?:#faq-\d+:?)?/, 'words=')).get('words'));
  // Each block comes after the one that holds it.
  const blocks = words ? [...faq.querySelectorAll<HTMLElement>('.prose :is(p, li, td, pre, dd)')] : [];
  const part = blocks.findLast((block) => bare(block.textContent).includes(words));
  document.querySelector('.cited')?.classList.remove('cited');
  part?.classList.add('cited');
  return part;
}

/** Calls `show` for the FAQ that the page's address names, now and whenever that changes. */
export function onLinkedFaq(show: (id: number, address: string) => unknown): void {
  function look(): void {
    const [, id] = /^#faq-(\d+)(?::|$)/.exec(location.hash) ?? [];
    if (id) show(Number(id), location.hash);
  }
  addEventListener('hashchange', look);
  look();
}

export function faqIdAround(element: Element): number {
  return Number.parseInt(element.closest<HTMLElement>('[data-ids]')?.dataset.ids ?? '', 10);
}
