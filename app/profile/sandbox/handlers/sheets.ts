import { stringifyJson } from '../../../json/value.ts';
import type { JsonObject, JsonValue } from '../../../json/value.ts';
import { invalidInput, SdkError } from '../../sdk-error.ts';
import type { Context } from '../context.ts';
import { postToOutbox } from '../outbox.ts';
import { GRID, readRange, writeRange } from '../sheet-range.ts';
import type { SheetRange, Spreadsheet } from '../sheet-range.ts';
import { newId } from '../state.ts';
import { linkTo, searchAmong } from './search.ts';

function spreadsheetOf({ input, state }: Context): Spreadsheet {
  const spreadsheet = state.get('spreadsheets', input.text('spreadsheet_id'));
  if (spreadsheet) return spreadsheet;
  throw new SdkError('TOOL_ERROR', 'There is no spreadsheet with that id.', 'spreadsheet_id');
}

function save(spreadsheet: Spreadsheet, context: Context): void {
  context.state.put('spreadsheets', { ...spreadsheet, modifiedTime: context.now });
  postToOutbox(context);
}

export function searchSpreadsheets(context: Context): JsonObject {
  return searchAmong(
    context,
    'spreadsheets',
    context.state.all('spreadsheets'),
    ({ title, sheets }) => [title, ...sheets.flatMap((one) => [one.title, one.rows])].join(' '),
    ({ id, title, modifiedTime }) => ({
      id,
      name: title,
      title,
      url: linkTo('sheets', id),
      modifiedTime,
    }),
  );
}

export function readValues(context: Context): JsonObject {
  const spreadsheet = spreadsheetOf(context);
  const ranges = context.input.list('ranges').filter((range) => typeof range === 'string');
  if (ranges.length === 0) throw invalidInput('ranges is missing or empty.', 'ranges');
  const valueRanges = ranges.map((range) => ({
    range,
    majorDimension: 'ROWS',
    values: valuesIn(readRange(spreadsheet, range)),
  }));
  return { spreadsheetId: spreadsheet.id, ranges, valueRanges };
}

/** Without the empty cells and rows at the end. */
function valuesIn({ sheet, top, left, bottom, right }: SheetRange): string[][] {
  const rows = sheet.rows.slice(top, bottom).map((row) => {
    const cells = row.slice(left, right);
    return cells.slice(0, cells.findLastIndex(Boolean) + 1);
  });
  return rows.slice(0, rows.findLastIndex((row) => row.length > 0) + 1);
}

export function updateValues(context: Context): JsonObject {
  const written = writeValues(context, (range) =>
    range.isOneCell ? { ...range, bottom: Infinity, right: Infinity } : range,
  );
  return { updated: true, ...written };
}

export function appendValues(context: Context): JsonObject {
  const written = writeValues(context, (range) => {
    const below = { ...range, bottom: Infinity, right: Infinity };
    return { ...below, top: range.top + valuesIn(below).length };
  });
  return { appended: true, ...written };
}

function writeValues(context: Context, roomIn: (range: SheetRange) => SheetRange): JsonObject {
  const { input } = context;
  const spreadsheet = spreadsheetOf(context);
  const range = input.text('range');
  const { sheet, top, left, ...room } = roomIn(readRange(spreadsheet, range));
  const rows = input.list('values').filter((row) => Array.isArray(row));
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width === 0) throw invalidInput('values holds no cell.', 'values');
  const [bottom, right] = [top + rows.length, left + width];
  if (bottom > Math.min(room.bottom, GRID.rows) || right > Math.min(room.right, GRID.columns))
    throw new SdkError('TOOL_ERROR', `The values do not fit in ${range}.`, 'values');

  const isRaw = input.optional('value_input_option') === 'RAW';
  while (sheet.rows.length < bottom) sheet.rows.push([]);
  sheet.rows.slice(top, bottom).forEach((cells, index) => {
    const row = rows[index] ?? [];
    while (cells.length < left + row.length) cells.push('');
    row.forEach((value, column) => {
      // A null leaves its cell as it is.
      if (value !== null) cells[left + column] = cellText(value, isRaw);
    });
  });
  save(spreadsheet, context);
  return {
    spreadsheetId: spreadsheet.id,
    range,
    updatedRange: writeRange({ sheet, top, left, bottom, right }),
    updatedRows: rows.length,
    updatedColumns: width,
    updatedCells: rows.flat().filter((value) => value !== null).length,
  };
}

function cellText(value: JsonValue, isRaw: boolean): string {
  if (typeof value !== 'string') return stringifyJson(value);
  return isRaw ? value : value.replace(/^'/, '');
}

export function createSpreadsheet(context: Context): JsonObject {
  const [id, title] = [newId('sheet'), context.input.text('title')];
  save({ id, title, modifiedTime: context.now, sheets: [{ title: 'Sheet1', rows: [] }] }, context);
  return { created: true, title, spreadsheetId: id, url: linkTo('sheets', id) };
}

export function addSheet(context: Context): JsonObject {
  const { input } = context;
  const spreadsheet = spreadsheetOf(context);
  const title = input.text('title');
  if (spreadsheet.sheets.some((sheet) => sheet.title.toLowerCase() === title.toLowerCase()))
    throw new SdkError('TOOL_ERROR', 'The spreadsheet has a tab of that name already.', 'title');
  const data = {
    rowCount: input.count('row_count', 1000, GRID.rows),
    columnCount: input.count('column_count', 26, GRID.columns),
  };
  const sheetId = spreadsheet.sheets.push({ title, rows: [] }) - 1;
  save(spreadsheet, context);
  return { created: true, spreadsheetId: spreadsheet.id, title, sheetId, data };
}
