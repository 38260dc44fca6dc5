import { faqFinder } from '../../contract/publishing.ts';
import { log } from './beacons.ts';
import { faqIdAround, markCitedPart, onLinkedFaq, setup } from './dom.ts';

/** Links to `#faq-…` were made while all answers were on one page. The server knows where each is now. */
async function followLink(id: number, hash: string): Promise<void> {
  const article = document.querySelector(`article[data-ids~="${id}"]`);
  if (article) return markCitedPart(article, hash)?.scrollIntoView({ block: 'center' });
  const { url } = await fetch(faqFinder(setup.list, id), { method: 'HEAD' });
  const { pathname } = new URL(url);
  if (pathname !== location.pathname) location.replace(pathname + hash);
}

/** For every page but the list, on which answers open in place. */
export function startPage(): void {
  const article = document.querySelector('article');
  if (article) log('faq-click', { faqId: faqIdAround(article) });
  onLinkedFaq(followLink);
}
