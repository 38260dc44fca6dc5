import { byId, create, onClick } from './dom.ts';

/** Whoever came from another of the site's pages has seen the offer, or has just chosen this language. */
function offerBrowserLanguage(menu: HTMLElement): void {
  if (document.referrer.startsWith(`${location.origin}/`)) return;
  const links = [...menu.querySelectorAll('a')];
  const [preferred] = navigator.languages.flatMap((tag) =>
    links.filter(({ lang }) => lang === tag.split('-')[0]),
  );
  if (preferred?.getAttribute('aria-current') !== 'false') return;
  const { href, lang, dataset } = preferred;
  menu.before(create('a', { href, lang, className: 'button', textContent: dataset.offer }));
}

export function startLanguages(): void {
  const menu = byId<HTMLDetailsElement>('languages');
  offerBrowserLanguage(menu);
  onClick('html', (_, { target }) => {
    menu.open &&= menu.contains(target as Node);
  });
  menu.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape') return;
    menu.open = false;
    menu.querySelector('summary')?.focus();
  });
}
