import { dateToSerial, format, getFormatDateInfo, getFormatFromId, isDateFormat } from 'numfmt';
import type { HtmlElement } from '../../tree.ts';
import { childOf, childrenOf } from '../office.ts';

export interface StoredCell {
  type: string;
  /** The place of its format among the workbook's styles. */
  style: number;
  value: string;
}

/** Excel shows these two in the order of each reader's country, which the file does not name. */
const LOCAL_DATES: Record<string, string> = { 14: 'yyyy-mm-dd', 22: 'yyyy-mm-dd hh:mm' };
const DAYS_TO_1904 = 1462;

function patternsOf(styles: HtmlElement): string[] {
  const own = new Map(
    childrenOf(childOf(styles, 'numFmts'), 'numFmt').map(({ attributes }) => [
      attributes.numFmtId,
      attributes.formatCode,
    ]),
  );
  return childrenOf(childOf(styles, 'cellXfs'), 'xf').map(({ attributes: { numFmtId = '0' } }) => {
    const pattern = own.get(numFmtId) ?? LOCAL_DATES[numFmtId] ?? getFormatFromId(Number(numFmtId));
    return /^general$/i.test(pattern) ? '' : pattern;
  });
}

function shown(pattern: string, value: number | string): string {
  return format(pattern, value, { throws: false, invalid: String(value) }).trim();
}

/** Office writes a control character as `_x000D_`. */
function unescaped(text: string): string {
  return text
    .replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');
}

/** Gives what a cell shows. */
export function createCellText(
  styles: HtmlElement,
  strings: string[],
  countsFrom1904: boolean,
): (cell: StoredCell) => string {
  const patterns = patternsOf(styles);
  return ({ type, style, value }) => {
    const pattern = patterns[style];
    if (value === '' || type === 'e') return '';
    if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    if (type === 'd') {
      const serial = dateToSerial(value.match(/\d+/g)?.map(Number) ?? []);
      return pattern && serial !== undefined && /^\d{4}-/.test(value) ? shown(pattern, serial) : value;
    }
    if (type !== 'n') {
      const text = unescaped(type === 's' ? (strings[Number(value)] ?? '') : value);
      return pattern ? shown(pattern, text) : text;
    }
    // Excel shows 15 digits, which hides the rounding error in a sum such as 0.1 + 0.2.
    const number = Number(Number(value).toPrecision(15));
    if (!pattern) return String(number);
    const dated = countsFrom1904 && isDateFormat(pattern) && getFormatDateInfo(pattern);
    return shown(pattern, dated && (dated.year || dated.month || dated.day) ? number + DAYS_TO_1904 : number);
  };
}
