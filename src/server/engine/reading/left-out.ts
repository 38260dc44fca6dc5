import { formatCount } from '../../../contract/limits.ts';

/** What each kind is called, once and several times, and why it is left out. */
const KINDS = {
  hiddenText: ['passage of hidden text', 'passages of hidden text', 'not shown in the original'],
  comment: ['comment', 'comments', 'comments are notes between authors'],
  pageMargin: ['header or footer', 'headers or footers', 'such lines repeat from page to page'],
  hiddenSheet: ['sheet', 'sheets', 'hidden in the workbook'],
  hiddenRow: ['row', 'rows', 'hidden or filtered out in the workbook'],
  hiddenColumn: ['column', 'columns', 'hidden in the workbook'],
  scannedPage: [
    'page',
    'pages',
    'only a picture, as in a scan. Text recognition (OCR) would make it readable',
  ],
  picture: ['picture', 'pictures', 'only text is read from this kind of file'],
  missingPicture: ['picture', 'pictures', 'could not be copied'],
  component: ['component', 'components', 'only the old site has the program for it'],
  layout: ["component's layout", "components' layouts", 'the words and pictures inside were kept'],
  code: ['piece of program code', 'pieces of program code', 'Askwell runs none'],
  includedFile: ['included file', 'included files', 'not among the files that were read'],
  property: ['property', 'properties', "a database's row gives only its answer and keywords"],
  icon: ['icon', 'icons', "part of the old site's theme"],
  player: [
    'player or embedded page',
    'players or embedded pages',
    'only YouTube and Vimeo play in an answer. A link stands for one on the web',
  ],
} as const;

/** A part of a file or page that a reader passed over. */
export interface LeftOut {
  kind: keyof typeof KINDS;
  /** Which one, as the owner would look for it: a page's number, a sheet's name. Never the hidden words. */
  name?: string;
}

/** A file as HTML, and what of it is not in there. */
export interface Converted {
  html: string;
  leftOut: LeftOut[];
}

const MOST_NAMES = 10;

/** "Rows 3, 7" where that names them all, and otherwise "2 pictures" with the names that there are. */
function subjectOf(noun: string, parts: LeftOut[]): string {
  const names = parts
    .slice(0, MOST_NAMES)
    .flatMap(({ name }) => name?.slice(0, 100).replace(/\s+/g, ' ') ?? []);
  const listed = names.join(', ');
  if (names.length === parts.length && !noun.includes(' '))
    return `${noun.replace(/^./, (first) => first.toUpperCase())} ${listed}`;
  const which = listed && ` (${listed}${parts.length > names.length ? ' and more' : ''})`;
  return `${formatCount(parts.length)} ${noun}${which}`;
}

/** One sentence for each kind, for a card or a preview. */
export function describeLeftOut(leftOut: LeftOut[]): string[] {
  return Object.entries(KINDS).flatMap(([kind, [one, several, reason]]) => {
    const parts = leftOut.filter((part) => part.kind === kind);
    if (parts.length === 0) return [];
    const [noun, verb] = parts.length === 1 ? [one, 'was'] : [several, 'were'];
    return `${subjectOf(noun, parts)} ${verb} left out: ${reason}.`;
  });
}
