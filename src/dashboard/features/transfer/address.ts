/** An address as people write it: without its scheme and percent signs. */
export function shortAddress(url: string): string {
  const short = url.replace(/^https?:\/\/(?:www\.)?|\/$/g, '');
  try {
    return decodeURI(short);
  } catch {
    return short;
  }
}
