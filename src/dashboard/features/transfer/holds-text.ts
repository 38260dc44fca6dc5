function linesOf(html: string): string[] {
  const { body } = new DOMParser().parseFromString(
    html.replace(/<(?:br|\/(?:p|h\d|li|t[dh]|pre))>/g, '$&\n'),
    'text/html',
  );
  return body.textContent.split('\n').flatMap((line) => line.replace(/\s+/g, ' ').trim() || []);
}

/** Whether most of a page's text is in the card, however the editor has marked it up or the owner touched it up. */
export function holdsText(cardHtml: string, pageHtml: string): boolean {
  const card = linesOf(cardHtml).join(' ');
  const page = linesOf(pageHtml);
  const held = page.filter((line) => card.includes(line));
  return held.join('').length > page.join('').length / 2;
}
