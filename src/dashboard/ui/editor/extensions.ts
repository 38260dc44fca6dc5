import { type AnyExtension, type Attribute, Extension, Mark } from '@tiptap/core';
import { Link } from '@tiptap/extension-link';
import { Table, TableCell, TableHeader, TableRow } from '@tiptap/extension-table';
import { TextAlign } from '@tiptap/extension-text-align';
import { TextStyle } from '@tiptap/extension-text-style';
import { Placeholder } from '@tiptap/extensions';
import { StarterKit } from '@tiptap/starter-kit';
import { keptStyle } from '../../../contract/formatting.ts';
import { normalizeLink } from '../../../contract/links.ts';
import type { TrackUpload } from '../form-uploads.ts';
import { Callout } from './callout.ts';
import { Indent } from './indent.ts';
import { PasteMarkdown } from './paste-markdown.ts';
import { createPicture } from './picture.ts';
import { Video } from './video.ts';

/** Has no control, but keeps "m²" from a scraped page from turning into "m2". */
function keptMark(tag: 'sub' | 'sup'): AnyExtension {
  return Mark.create({ name: tag, parseHTML: () => [{ tag }], renderHTML: () => [tag, 0] });
}

function styleAttribute(name: string, property: string): Record<string, Attribute> {
  return {
    [name]: {
      default: null,
      parseHTML: (element) => keptStyle(element.getAttribute('style') ?? '', property) ?? '',
      renderHTML: ({ [name]: value }) => (value ? { style: `${property}: ${value}` } : {}),
    },
  };
}

const ColorsAndFonts = Extension.create({
  name: 'colorsAndFonts',
  addGlobalAttributes: () => [
    {
      types: ['textStyle'],
      attributes: {
        ...styleAttribute('color', 'color'),
        ...styleAttribute('backgroundColor', 'background-color'),
        ...styleAttribute('fontFamily', 'font-family'),
      },
    },
  ],
});

const PlainLink = Link.extend({
  addAttributes: () => ({
    href: { default: null, parseHTML: (link) => normalizeLink(link.getAttribute('href') ?? '') },
  }),
}).configure({
  openOnClick: false,
  defaultProtocol: 'https',
  isAllowedUri: (link) => normalizeLink(link ?? '') !== null,
});

/** A published table fits its columns to the screen, whatever widths they were pasted with. */
function withoutWidth(cell: typeof TableCell): AnyExtension {
  return cell.extend({
    addAttributes() {
      return { ...this.parent?.(), colwidth: { default: null, parseHTML: () => null } };
    },
  });
}

/** Tab leaves the last cell. If it added a row there, the keyboard could never get past a table. */
const TableWithExit = Table.extend({
  addKeyboardShortcuts() {
    return { ...this.parent?.(), Tab: () => this.editor.commands.goToNextCell() };
  },
});

/** The editor can hold only what the sanitiser keeps, so what it shows is what will be published. */
export function createExtensions(placeholder: string, track: TrackUpload): AnyExtension[] {
  return [
    StarterKit.configure({ undoRedo: { depth: 100, newGroupDelay: 1000 }, link: false }),
    PlainLink,
    TextStyle,
    ColorsAndFonts,
    TextAlign.configure({ types: ['heading', 'paragraph'] }),
    createPicture(track),
    TableWithExit,
    TableRow,
    withoutWidth(TableCell),
    withoutWidth(TableHeader),
    Callout,
    Placeholder.configure({ placeholder }),
    Indent,
    Video,
    PasteMarkdown,
    keptMark('sub'),
    keptMark('sup'),
  ];
}
