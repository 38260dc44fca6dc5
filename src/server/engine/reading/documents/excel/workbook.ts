import { formatCount, LIMITS } from '../../../../../contract/limits.ts';
import type { LeftOut } from '../../left-out.ts';
import { Refusal } from '../../refusals.ts';
import {
  allOf,
  attributeOf,
  childOf,
  isOn,
  localName,
  type OfficeFile,
  openOffice,
  parseXml,
  relationsOf,
  streamXml,
} from '../office.ts';
import { createCellText } from './cell-text.ts';
import { readSheet, type Sheet } from './sheet.ts';

export interface Workbook {
  /** The visible ones. */
  sheets: Sheet[];
  leftOut: LeftOut[];
}

const WORKBOOK = 'xl/workbook.xml';

function createCount(): (cells: number) => void {
  let total = 0;
  return (cells) => {
    total += cells;
    if (total <= LIMITS.workbookCells) return;
    throw new Refusal(
      'past_limit',
      `A workbook can have at most ${formatCount(LIMITS.workbookCells)} cells, counted from A1. Please copy the FAQs into a new one.`,
    );
  };
}

function readStrings(xml: Uint8Array): string[] {
  const strings: string[] = [];
  const count = createCount();
  const open: string[] = [];
  let current = '';
  streamXml(xml, {
    open: (tag) => open.push(localName(tag)),
    text(text) {
      // `rPh` holds the pronunciation of Japanese text, which a cell does not show.
      if (open.at(-1) === 't' && open.at(-2) !== 'rPh') current += text;
    },
    close() {
      if (open.pop() !== 'si') return;
      count(1);
      strings.push(current);
      current = '';
    },
  });
  return strings;
}

function read(file: OfficeFile): Workbook {
  const book = parseXml(file.part(WORKBOOK));
  const parts = relationsOf(file, WORKBOOK);
  const partOf = (wanted: string): Uint8Array =>
    file.part([...parts.values()].find(({ type }) => type === wanted)?.target);
  const textOf = createCellText(
    parseXml(partOf('styles')),
    readStrings(partOf('sharedStrings')),
    isOn(childOf(book, 'workbookPr')?.attributes.date1904),
  );
  const count = createCount();
  const entries = allOf(book, 'sheet');
  if (entries.length === 0) throw new Error('Every workbook has a sheet.');

  const workbook: Workbook = { sheets: [], leftOut: [] };
  for (const entry of entries) {
    const { name = '', state = 'visible' } = entry.attributes;
    if (state !== 'visible') {
      workbook.leftOut.push({ kind: 'hiddenSheet', name: `"${name}"` });
      continue;
    }
    const path = parts.get(attributeOf(entry, 'id'))?.target ?? '';
    const [xml, relations] = [file.part(path), relationsOf(file, path)];
    if (xml.length === 0) throw new Error('A sheet is missing.');
    workbook.sheets.push(readSheet(name, xml, { textOf, relations, count }));
    for (const { type, target } of relations.values()) {
      const kind = type === 'comments' ? 'comment' : 'picture';
      if (type !== 'comments' && type !== 'drawing') continue;
      for (const _ of allOf(parseXml(file.part(target)), kind === 'comment' ? 'comment' : 'pic'))
        workbook.leftOut.push({ kind });
    }
  }
  return workbook;
}

export function readWorkbook(bytes: Uint8Array): Promise<Workbook> {
  return openOffice(bytes, 'Excel file', read);
}
