// Both scroll the conversation alone: `scrollIntoView` would move a host page too.

const MARGIN = 12;

/** Shows all of the last reply, or the start of a long one. */
export function showLatest(log: HTMLElement): void {
  log.scrollTop = (log.lastElementChild as HTMLElement).offsetTop - MARGIN;
}

/** As a ref: scrolls just far enough to show something that appears below the visible part. */
export function reveal(element: HTMLElement | null): void {
  const log = element?.closest('.chat-log');
  if (!element || !log) return;
  const end = element.offsetTop + element.offsetHeight + MARGIN;
  log.scrollTop = Math.max(log.scrollTop, end - log.clientHeight);
}
