import { countedVisitorId, log } from './beacons.ts';
import { announce, create, faqIdAround, insteadOfLink, onClick, setup } from './dom.ts';

const CONFIRMATION_MS = 2000;

function vote(button: HTMLButtonElement): void {
  log('vote', { visitorId: countedVisitorId(), faqId: faqIdAround(button), helpful: button.value === 'yes' });
  const place = button.parentElement as HTMLElement;
  // The focus would be lost with the button.
  Object.assign(place, { textContent: setup.texts.answer.thanks, tabIndex: -1 }).focus({
    preventScroll: true,
  });
}

async function copyLink(link: HTMLAnchorElement): Promise<void> {
  const { copyLink: label, copied } = setup.texts.answer;
  try {
    await navigator.clipboard.writeText(link.href);
    link.textContent = copied;
    announce(copied);
    setTimeout(() => link.replaceChildren(label), CONFIRMATION_MS);
  } catch {
    // Plain http and most frames have no clipboard, so the link is offered for copying by hand.
    const field = create('input', { value: link.href, readOnly: true, ariaLabel: label, dir: 'ltr' });
    link.replaceWith(field);
    field.select();
  }
}

function playVideo(link: HTMLAnchorElement): void {
  const address = new URL(link.dataset.player as string);
  address.searchParams.set('autoplay', '1');
  const player = create('iframe', {
    className: 'video',
    src: address.href,
    title: link.firstChild?.textContent ?? '',
    allow: 'autoplay;fullscreen;encrypted-media;picture-in-picture',
  });
  link.replaceWith(player);
  player.focus({ preventScroll: true });
}

function logLink(link: HTMLAnchorElement): void {
  const href = link.getAttribute('href') ?? '';
  const type = link.protocol === 'mailto:' ? 'mailto' : 'link';
  log('inner-link-click', { faqId: faqIdAround(link), href, type });
}

export function startAnswers(): void {
  const links = '.answer .prose a:not(.video)';
  onClick(links, logLink);
  // The middle button opens a link without a click.
  document.addEventListener('auxclick', ({ target, button }) => {
    const link = (target as Element).closest<HTMLAnchorElement>(links);
    if (link && button === 1) logLink(link);
  });
  onClick('.vote button', vote);
  insteadOfLink('a.copy', copyLink);
  insteadOfLink('a.video', playVideo);
}
