import { posix } from 'node:path';

const DOCUMENT = /\.(?:mdx?|markdown|html?)$/i;

export function isDocument(path: string): boolean {
  return DOCUMENT.test(path);
}

export function withoutEnding(path: string): string {
  return path.replace(DOCUMENT, '');
}

/** Without a slash at either end, and empty for the top. It starts with `..` if it leads outside. */
export function joinPath(...parts: string[]): string {
  return posix.join('.', ...parts).replace(/^\.(?:\/|$)|\/$/g, '');
}

export function folderOf(path: string): string {
  return joinPath(posix.dirname(path));
}

export function nameOf(path: string): string {
  return posix.basename(path);
}

export function liesIn(path: string, folder: string): boolean {
  return folder === '' || path.startsWith(`${folder}/`);
}

export function relativeTo(folder: string, path: string): string {
  return folder ? path.slice(folder.length + 1) : path;
}

/** Whether the file stands for its folder. */
export function isIndex(path: string): boolean {
  return /^(?:_?index|readme)$/i.test(withoutEnding(nameOf(path)));
}

/** Where most tools publish a file: under its path, without the ending. */
export function addressOf(path: string): string {
  return isIndex(path) ? folderOf(path) : withoutEnding(path);
}

/** A percent sign that encodes nothing is meant as it is. */
export function decodePath(path: string): string {
  return path.replace(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());
}

/** As `Article.oldPaths` has it. */
export function toOldPath(...parts: string[]): string {
  return `/${joinPath(...parts)}`;
}

export function pathOfUrl(url: string): string | undefined {
  return url && URL.canParse(url, 'https://old.invalid')
    ? toOldPath(decodePath(new URL(url, 'https://old.invalid').pathname))
    : undefined;
}

export function originOf(url: string): string | undefined {
  return /^https?:/.test(url) && URL.canParse(url) ? new URL(url).origin : undefined;
}

export function withoutNumber(name: string): string {
  // A date or a version is no place in an order.
  return name.replace(/^\d+\s*[-_.]+\s*(?=[^\d\s])/, '');
}

/** A title for a file or folder that names none. */
export function toTitle(name: string): string {
  const words = withoutNumber(name).replace(name.includes(' ') ? /_/g : /[-_]+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The path nearest to the top whose name matches. */
export function findTopmost(paths: readonly string[], name: RegExp): string | undefined {
  const depth = (path: string): number => path.split('/').length;
  return paths.filter((path) => name.test(nameOf(path))).sort((a, b) => depth(a) - depth(b))[0];
}
