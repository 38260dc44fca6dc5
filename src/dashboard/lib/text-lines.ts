/** A line for each paragraph, list item and row. A parsed document runs nothing and loads nothing. */
export function textLines(html: string): string[] {
  const broken = html.replace(/<\/(?:p|li|h\d|tr|div|pre)>|<br ?\/?>/g, '$&\n').replace(/<\/t[dh]>/g, '$& ');
  const text = new DOMParser().parseFromString(broken, 'text/html').body.textContent;
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}
