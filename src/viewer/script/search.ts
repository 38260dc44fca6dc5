import { splitAtMatches } from '../../contract/highlight.ts';
import { answerLink } from '../../contract/publishing.ts';
import type { FoundFaq } from '../../contract/search.ts';
import { splitAtNumbers } from '../numbers.ts';
import { log, reader } from './beacons.ts';
import { announce, byId, create, insteadOfLink, onClick, setup } from './dom.ts';
import { showFaq } from './list.ts';

const TYPING_PAUSE_MS = 120;
/** After this long without typing, the query is what the visitor meant to ask. */
const SETTLED_MS = 2000;

const box = byId<HTMLInputElement>('query');
const listbox = byId('results');
const notice = byId('search-notice');

let results: FoundFaq[] = [];
let chosen = -1;
/** The search on the screen, until it has been counted. */
let uncounted: { query: string; results: number } | undefined;
let lastCounted = '';
let timer: number | undefined;
let request: AbortController | undefined;

function countSearch(): void {
  if (uncounted && uncounted.query !== lastCounted) {
    log('search', { ...reader(), ...uncounted });
    lastCounted = uncounted.query;
  }
  uncounted = undefined;
}

function choose(index: number): void {
  chosen = index;
  for (const [place, option] of [...listbox.children].entries()) {
    option.setAttribute('aria-selected', String(place === index));
  }
  const option = listbox.children[index];
  box.setAttribute('aria-activedescendant', option?.id ?? '');
  option?.scrollIntoView({ block: 'nearest' });
}

function marked(text: string, query: string): (Node | string)[] {
  return splitAtNumbers(text).flatMap((part, place) => {
    const pieces = splitAtMatches(part, query).map((piece, index) =>
      index % 2 ? create('mark', { textContent: piece }) : piece,
    );
    if (place % 2 === 0) return pieces;
    const number = create('bdi', { dir: 'ltr' });
    number.append(...pieces);
    return number;
  });
}

function toOption(
  { id, question, url, excerpt, language = setup.language }: FoundFaq,
  query: string,
): HTMLElement {
  const href = answerLink(setup.base, url);
  const option = create('a', { id: `result-${id}`, href, lang: language, dir: 'auto', tabIndex: -1 });
  option.setAttribute('role', 'option');
  option.append(...marked(question, query));
  option.appendChild(create('small', {})).append(...marked(excerpt, query));
  return option;
}

/** Shows results or a notice in place of the list, and the list again when given neither. */
function display(found: FoundFaq[], query = '', heading = '', hint = ''): void {
  results = found;
  box.parentElement?.classList.remove('waiting');
  listbox.replaceChildren(...found.map((result) => toOption(result, query)));
  listbox.hidden = found.length === 0;
  notice.replaceChildren(create('strong', { textContent: heading }), hint);
  notice.hidden = !hint;
  box.setAttribute('aria-expanded', String(!listbox.hidden));
  document.body.classList.toggle('searching', !(listbox.hidden && notice.hidden));
  announce(listbox.hidden ? heading || hint : `${setup.texts.search.results}: ${found.length}`);
  choose(-1);
}

function stopSearching(): void {
  clearTimeout(timer);
  request?.abort();
}

async function find(query: string, signal: AbortSignal): Promise<FoundFaq[]> {
  if (setup.searchIndex) return (await import('./word-search.ts')).searchFile(setup.searchIndex, query);
  const { publicId, language } = setup;
  const response = await fetch(`/api/search?${new URLSearchParams({ publicId, q: query, language })}`, {
    signal,
  });
  if (!response.ok) throw new Error(`Search answered ${response.status}`);
  return (await response.json()).results;
}

async function search(): Promise<void> {
  stopSearching();
  const query = box.value.trim();
  if (!query) return display([]);
  box.parentElement?.classList.add('waiting');
  request = new AbortController();
  const { signal } = request;
  try {
    const found = await find(query, signal);
    signal.throwIfAborted();
    if (found.length > 0) display(found, query);
    else display([], query, setup.texts.search.noResults, setup.texts.search.noResultsHint);
    uncounted = { query, results: found.length };
    timer = window.setTimeout(countSearch, SETTLED_MS);
  } catch {
    if (!signal.aborted) display([], query, '', setup.texts.search.searchFailed);
  }
}

function leaveSearch(): void {
  countSearch();
  stopSearching();
  box.value = '';
  display([]);
}

/** Opens an FAQ, which the results would otherwise cover. */
export function openFromSearch(id: number, address?: string): void {
  leaveSearch();
  void showFaq(id, address);
}

/** Ends the search, and gives what was searched for. */
export function takeQuery(): string {
  const query = box.value.trim();
  leaveSearch();
  return query;
}

/** Opens the chosen result. With none chosen, it finishes the search and chooses the best. */
async function submit(): Promise<void> {
  if (chosen >= 0) return (listbox.children[chosen] as HTMLElement).click();
  await search();
  countSearch();
  choose(results.length > 0 ? 0 : -1);
}

function onKey(event: KeyboardEvent): void {
  // Safari ends a composition before the key that confirms it, which it marks with this code.
  if (event.isComposing || event.keyCode === 229) return;
  if (event.key === 'Enter') void submit();
  else if (event.key === 'Escape') leaveSearch();
  else if (event.key === 'ArrowDown' && results.length > 0) choose((chosen + 1) % results.length);
  else if (event.key === 'ArrowUp' && results.length > 0) choose((chosen > 0 ? chosen : results.length) - 1);
  else return;
  event.preventDefault();
}

export function startSearch(): void {
  box.addEventListener('input', () => {
    // Clearing the box ends a search, while any other edit means that it was not finished.
    if (!box.value) countSearch();
    uncounted = undefined;
    stopSearching();
    choose(-1);
    timer = window.setTimeout(search, TYPING_PAUSE_MS);
  });
  if (document.getElementById('list'))
    insteadOfLink('#results a', ({ id }) => openFromSearch(Number(id.replace('result-', ''))));
  else onClick('#results a', countSearch);
  box.form?.addEventListener('submit', (event) => event.preventDefault());
  box.addEventListener('keydown', onKey);
  box.addEventListener('blur', countSearch);
  document.addEventListener('visibilitychange', countSearch);
}
