import { listAddress } from '../../contract/publishing.ts';
import { log } from './beacons.ts';
import { blocksOf, byId, faqIdAround, findFaq, insteadOfLink, onClick, setup } from './dom.ts';

/** A little longer than the stylesheet takes to open and close an answer. */
const ANIMATION_MS = 260;

let loading: AbortController | undefined;

function holdsEveryFaq(): boolean {
  return byId('list').hasAttribute('data-whole');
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
  for (const faq of document.querySelectorAll('details')) {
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
  byId('list').scrollIntoView();
  document.querySelector('summary')?.focus({ preventScroll: true });
}

/** The block of an answer that holds the words at the end of an address. */
function partOf(faq: Element, address: string): HTMLElement | undefined {
  const bare = (text: string | null): string => text?.replace(/\s/g, '') ?? '';
  const words = bare(new URLSearchParams(address.replace(/^[^#]*#faq-\d+:?/, 'words=')).get('words'));
  return words ? blocksOf(faq).findLast((block) => bare(block.textContent).includes(words)) : undefined;
}

/** Opens an FAQ, whichever part it is in and whatever is filtered, even one published since the page loaded. */
export async function showFaq(id: number, address = ''): Promise<void> {
  if (!findFaq(id)) await loadList(`${setup.list}?faq=${id}`);
  const faq = findFaq(id);
  if (!faq) return;
  if (faq.hidden) filterInPlace('');
  const part = partOf(faq, address);
  document.querySelector('.cited')?.classList.remove('cited');
  part?.classList.add('cited');
  faq.open = true;
  setAddress(`#${faq.id}`);
  faq.querySelector('summary')?.focus({ preventScroll: true });
  setTimeout(() => (part ?? faq).scrollIntoView(part && { block: 'center' }), ANIMATION_MS);
}

function showLinkedFaq(): void {
  const [, id] = /^#faq-(\d+)(?::|$)/.exec(location.hash) ?? [];
  if (id) void showFaq(Number(id), location.hash);
}

export function startList(): void {
  insteadOfLink('.pills a', togglePill);
  insteadOfLink('.pager a', turnPage);
  // A long answer that closes above would take the new question out of sight.
  onClick<HTMLElement>('summary', (question) =>
    setTimeout(() => question.scrollIntoView({ block: 'nearest' }), ANIMATION_MS),
  );
  document.addEventListener(
    'toggle',
    ({ target }) => {
      if (target instanceof HTMLDetailsElement && target.open)
        log('faq-click', { faqId: faqIdAround(target) });
    },
    { capture: true },
  );
  addEventListener('hashchange', showLinkedFaq);
  showLinkedFaq();
}
