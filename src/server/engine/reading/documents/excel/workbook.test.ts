import { expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { readWorkbook } from './workbook.ts';

const MINUTE = 1 / (24 * 60);
/** Excel's number for 1 March 2026. */
const MARCH_FIRST = 46_082;

async function cellOf(value: number, format?: string) {
  const { sheets } = await readWorkbook(await writeExcelFile([[{ value, type: Number, format }]]).toBuffer());
  return sheets[0].rows[0][0];
}

test.each([
  ['9:30', 570 * MINUTE, 'h:mm'],
  ['5:00 PM', 0.708333333333333, 'h:mm AM/PM'],
  ['08:20', 0.347222222222222, 'hh:mm'],
  ['00:00', 0, 'hh:mm'],
  ['09:30:15', 570.25 * MINUTE, 'hh:mm:ss'],
  ['01/03/2026', MARCH_FIRST, 'dd/mm/yyyy'],
  ['01/03/2026 14:05', MARCH_FIRST + 845 * MINUTE, 'dd/mm/yyyy hh:mm'],
  ['01/03/2026 08:20', 46_082.3472222222, 'dd/mm/yyyy hh:mm'],
])('the time %s is read from the number that Excel keeps for it', async (text, value, format) => {
  expect(await cellOf(value, format)).toBe(text);
});

test.each([
  [4.95, '4.95'],
  [0.1 + 0.2, '0.3'],
  [1.1 * 3, '3.3'],
  [-0.5, '-0.5'],
  [4_006_381_333_931, '4006381333931'],
])('the number %d is read as Excel shows it', async (value, text) => {
  expect(await cellOf(value)).toBe(text);
});
