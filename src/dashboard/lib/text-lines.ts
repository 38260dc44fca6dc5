/** A line for each paragraph, list item and row. A parsed document runs nothing and loads nothing. */
export function textLines(html: string): string[] {
  // The editor puts each cell's text in a paragraph, and an import does not.
  const broken = html
    .replace(/<\/(?:p(?!><\/t[dh]>)|li|h\d|tr|div|pre)>|<br ?\/?>/g, '$&\n')
    .replace(/<\/t[dh]>/g, '$& ');
  const text = new DOMParser().parseFromString(broken, 'text/html').body.textContent;
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}
