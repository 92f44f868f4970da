import { SdkError } from '../sdk-error.ts';
import type { RecordOf } from './records.ts';

export type Spreadsheet = RecordOf<'spreadsheets'>;
export type Sheet = Spreadsheet['sheets'][number];

/** Counted from 0. `bottom` and `right` are past the end, and infinite where it is open. */
export interface SheetRange {
  sheet: Sheet;
  top: number;
  left: number;
  bottom: number;
  right: number;
  isOneCell: boolean;
}

export const GRID = { rows: 10_000, columns: 702 } as const;

const CELLS = /^([A-Z]{0,2})([1-9]\d*)?(?::([A-Z]{0,2})([1-9]\d*)?)?$/;

/** Reads A1 notation: `Tab`, `Tab!B2`, `'My tab'!A1:C9`, `A:C`, `2:4`. With no tab it means the first. */
export function readRange({ sheets }: Spreadsheet, text: string): SheetRange {
  const tabNamed = (name: string): Sheet | undefined => {
    const title = /^'.*'$/.test(name) ? name.slice(1, -1).replaceAll("''", "'") : name;
    return sheets.find((sheet) => sheet.title.toLowerCase() === title.toLowerCase());
  };
  const whole = tabNamed(text);
  if (whole)
    return { sheet: whole, top: 0, left: 0, bottom: Infinity, right: Infinity, isOneCell: false };

  const mark = text.lastIndexOf('!');
  const sheet = mark === -1 ? sheets[0] : tabNamed(text.slice(0, mark));
  const cells = text.slice(mark + 1).replaceAll('$', '');
  const [, column = '', row, lastColumn, lastRow] = CELLS.exec(cells.toUpperCase()) ?? [];
  const isOneCell = lastColumn === undefined;
  const [endColumn, endRow] = isOneCell ? [column, row] : [lastColumn, lastRow];
  const range = {
    top: Number(row ?? 1) - 1,
    left: Math.max(0, columnNumber(column) - 1),
    bottom: Number(endRow ?? Infinity),
    right: columnNumber(endColumn) || Infinity,
    isOneCell,
  };
  const isComplete = isOneCell ? column && row : (column || row) && (endColumn || endRow);
  if (!sheet || !isComplete || range.bottom <= range.top || range.right <= range.left)
    throw new SdkError('TOOL_ERROR', `The spreadsheet has no range ${text}.`, 'range');
  return { sheet, ...range };
}

export function writeRange({
  sheet,
  top,
  left,
  bottom,
  right,
}: Omit<SheetRange, 'isOneCell'>): string {
  const tab = /^\w+$/.test(sheet.title) ? sheet.title : `'${sheet.title.replaceAll("'", "''")}'`;
  return `${tab}!${columnName(left + 1)}${top + 1}:${columnName(right)}${bottom}`;
}

function columnNumber(letters: string): number {
  return letters.split('').reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
}

function columnName(number: number): string {
  if (number === 0) return '';
  return columnName(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26));
}
