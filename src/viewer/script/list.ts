import { faqFinder, listAddress } from '../../contract/publishing.ts';
import { log } from './beacons.ts';
import {
  byId,
  faqIdAround,
  findFaq,
  insteadOfLink,
  markCitedPart,
  onClick,
  onLinkedFaq,
  setup,
} from './dom.ts';
import { inSizedFrame } from './frame.ts';

/** A little longer than the stylesheet takes to open and close an answer. */
const ANIMATION_MS = 260;

let loading: AbortController | undefined;

function holdsEveryFaq(): boolean {
  return byId('list').hasAttribute('data-whole');
}

/** In a frame it is the owner's page that scrolls, and its top edge may lie under a header that stays in place. */
function bringUp(element: Element): void {
  if (inSizedFrame) element.querySelector('summary')?.scrollIntoView({ block: 'center' });
  else element.scrollIntoView();
}

function setAddress(address: string): void {
  if (!setup.preview) history.replaceState(null, '', address);
}

/** Fetches another part of the list. Unlike following its link, this keeps the chat and counts no new visit. */
async function loadList(address: string): Promise<boolean> {
  loading?.abort();
  loading = new AbortController();
  const { signal } = loading;
  try {
    const response = await fetch(address, { signal });
    const page = new DOMParser().parseFromString(await response.text(), 'text/html');
    const list = page.getElementById('list');
    if (!list) throw new Error(`No list at ${address}`);
    byId('list').replaceWith(list);
    setAddress(response.url);
    return true;
  } catch {
    if (!signal.aborted) location.assign(address);
    return false;
  }
}

function filterInPlace(keyword: string): void {
  for (const pill of document.querySelectorAll<HTMLElement>('.pills a')) {
    pill.setAttribute('aria-current', String(pill.dataset.keyword === keyword));
  }
  for (const faq of byId('list').querySelectorAll('details')) {
    faq.hidden = keyword !== '' && !faq.dataset.keywords?.split(',').includes(keyword);
  }
  setAddress(listAddress(setup.list, { keyword }));
}

async function togglePill(pill: HTMLElement): Promise<void> {
  const keyword = pill.getAttribute('aria-current') === 'true' ? '' : (pill.dataset.keyword ?? '');
  if (keyword) log('category-click', { categoryName: keyword });
  if (holdsEveryFaq()) filterInPlace(keyword);
  else if (await loadList(listAddress(setup.list, { keyword })))
    document.querySelector<HTMLElement>('.pills [aria-current=true]')?.focus();
}

async function turnPage(link: HTMLAnchorElement): Promise<void> {
  if (!(await loadList(link.href))) return;
  bringUp(byId('list'));
  byId('list').querySelector('summary')?.focus({ preventScroll: true });
}

/** Opens an FAQ, whichever part it is in and whatever is filtered, even one published since the page loaded. */
export async function showFaq(id: number, address = ''): Promise<void> {
  if (!findFaq(id)) await loadList(faqFinder(setup.list, id));
  const faq = findFaq(id);
  if (!faq) return;
  if (faq.hidden) filterInPlace('');
  const part = markCitedPart(faq, address);
  faq.open = true;
  setAddress(`#${faq.id}`);
  faq.querySelector('summary')?.focus({ preventScroll: true });
  setTimeout(() => (part ? part.scrollIntoView({ block: 'center' }) : bringUp(faq)), ANIMATION_MS);
}

export function startList(): void {
  insteadOfLink('.pills a', togglePill);
  insteadOfLink('.pager a', turnPage);
  // A long answer that closes above would take the new question out of sight.
  onClick<HTMLElement>('#list summary', (question) =>
    setTimeout(() => question.scrollIntoView({ block: 'nearest' }), ANIMATION_MS),
  );
  document.addEventListener(
    'toggle',
    ({ target }) => {
      if (target instanceof HTMLDetailsElement && target.open && target.dataset.ids)
        log('faq-click', { faqId: faqIdAround(target) });
    },
    { capture: true },
  );
  onLinkedFaq(showFaq);
}
