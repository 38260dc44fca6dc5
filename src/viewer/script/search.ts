import type { PublicFaq } from '../../contract/faqs.ts';
import { log, storedVisitorId } from './beacons.ts';
import { announce, blocksOf, byId, create, findFaq, setup } from './dom.ts';
import { matchingLine, splitAtMatches } from './highlight.ts';
import { showFaq } from './list.ts';
import { findWords, loadIndex } from './word-search.ts';

type Result = Pick<PublicFaq, 'id' | 'question'>;

const TYPING_PAUSE_MS = 120;
/** After this long without typing, the query is what the visitor meant to ask. */
const SETTLED_MS = 2000;

const box = byId<HTMLInputElement>('query');
const listbox = byId('results');
const notice = byId('search-notice');

let results: Result[] = [];
let chosen = -1;
/** The search on the screen, until it has been counted. */
let uncounted: { query: string; results: number } | undefined;
let lastCounted = '';
let timer: number | undefined;
let request: AbortController | undefined;

function countSearch(): void {
  if (uncounted && uncounted.query !== lastCounted) {
    log('search', { visitorId: storedVisitorId(), ...uncounted });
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

function toOption({ id, question }: Result, query: string): HTMLElement {
  const option = create('div', { id: `result-${id}`, dir: 'auto', onclick: () => openFromSearch(id) });
  option.setAttribute('role', 'option');
  const marked = (text: string): (Node | string)[] =>
    splitAtMatches(text, query).map((piece, index) =>
      index % 2 ? create('mark', { textContent: piece }) : piece,
    );
  option.append(...marked(question));
  const line = matchingLine(
    question,
    blocksOf(findFaq(id)).map((block) => block.textContent),
    query,
  );
  if (line) option.appendChild(create('small', {})).append(...marked(line));
  return option;
}

/** Shows results or a notice in place of the list, and the list again when given neither. */
function display(found: Result[], query = '', heading = '', hint = ''): void {
  results = found;
  box.parentElement?.classList.remove('waiting');
  listbox.replaceChildren(...found.map((result) => toOption(result, query)));
  listbox.hidden = found.length === 0;
  notice.replaceChildren(create('strong', { textContent: heading }), hint);
  notice.hidden = !hint;
  box.setAttribute('aria-expanded', String(!listbox.hidden));
  document.body.classList.toggle('searching', !(listbox.hidden && notice.hidden));
  announce(listbox.hidden ? heading || hint : `${setup.texts.results}: ${found.length}`);
  choose(-1);
}

function stopSearching(): void {
  clearTimeout(timer);
  request?.abort();
}

async function find(query: string, signal: AbortSignal): Promise<Result[]> {
  if (setup.searchIndex) return findWords(await loadIndex(setup.searchIndex), query);
  const response = await fetch(`/api/search?${new URLSearchParams({ publicId: setup.publicId, q: query })}`, {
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
    else display([], query, setup.texts.noResults, setup.texts.noResultsHint);
    uncounted = { query, results: found.length };
    timer = window.setTimeout(countSearch, SETTLED_MS);
  } catch {
    if (!signal.aborted) display([], query, '', setup.texts.searchFailed);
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
  const result = results[chosen];
  if (result) return openFromSearch(result.id);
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
  box.addEventListener('keydown', onKey);
  box.addEventListener('blur', countSearch);
  document.addEventListener('visibilitychange', countSearch);
}
