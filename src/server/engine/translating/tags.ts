const TAG = /<(\/?)([a-z][a-z\d]*)(?:\s(?:"[^"<]*"|'[^'<]*'|[^"'<>])*)?\/?>/gi;
const VOID = new Set(['br', 'col', 'hr', 'img', 'wbr']);

/** A tag that lacks its `>` or a quotation mark. A parser would swallow the words after it. */
export function findCutTag(html: string): string | undefined {
  return /<\/?[a-z][^<\0]{0,30}/i.exec(html.replace(TAG, '\0'))?.[0].trim();
}

/** How a translation's tags depart from the original's, to follow "It". A parser mends these and loses no word. */
export function findTagFault(originalHtml: string, translationHtml: string): string | undefined {
  const open: string[] = [];
  for (const [tag, closes, given = ''] of translationHtml.matchAll(TAG)) {
    const name = given.toLowerCase();
    if (VOID.has(name)) continue;
    if (!closes) open.push(name);
    else if (open.at(-1) === name) open.pop();
    else return open.includes(name) ? `leaves <${open.at(-1)}> open` : `has a ${tag} that closes nothing`;
  }
  if (open.length > 0) return `leaves <${open.at(-1)}> open`;
  const namesIn = (html: string): string[] =>
    [...html.matchAll(TAG)].map(([, , name = '']) => name.toLowerCase());
  const kept = new Set(namesIn(translationHtml));
  const lost = namesIn(originalHtml).find((name) => !kept.has(name) && name !== 'p' && name !== 'br');
  return lost && `lacks the original's <${lost}>`;
}
