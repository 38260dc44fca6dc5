function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** The path of a whole address or of a part of one, decoded and without a closing slash. None for a home page. */
export function toOldPath(typed: string): string | undefined {
  const path = typed.replace(/^(?:https?:\/\/[^/]*|[\w-]+(?:\.[\w-]+)+(?=\/))/i, '').replace(/[?#].*/s, '');
  const parts = decoded(path).normalize('NFC').split('/').filter(Boolean);
  const isUsable = parts.length > 0 && !parts.some((part) => /^\.+$|[\p{Cc}\\?#]/u.test(part));
  return isUsable ? `/${parts.join('/')}` : undefined;
}

/** Servers differ in whether case and a file's ending count, so links to one page were written in several ways. */
export function oldPathKey(path: string): string {
  return path.toLowerCase().replace(/(?:(?<=.)\/index)?\.html?$/, '');
}
