import { choice, list, number, optionalText, requiredText } from '../tool.ts';
import type { ProfileTool } from '../tool.ts';
import { account, provider, spreadsheet_id } from './connectors.ts';

const WRITE = { metering: 'write', method: 'POST' } as const;

const EMAIL = {
  to: requiredText("The recipient's address.", 'text'),
  subject: requiredText('The subject line.', 'text'),
  body: requiredText('The message, as plain text.', 'text'),
};

const CELLS = {
  spreadsheet_id,
  range: requiredText('Where, in A1 notation.'),
  values: {
    ...list({ type: 'array', items: {} }, 'The rows, each a list of cells.', 'rows'),
    required: true,
  },
  value_input_option: choice(
    ['USER_ENTERED', 'RAW'],
    'USER_ENTERED, the default, reads each cell as if it were typed. RAW stores it untouched.',
  ),
};

export const ACTION_TOOLS: ProfileTool[] = [
  {
    ...WRITE,
    name: 'email_send',
    description: "Send an email from the user's Gmail. Do so only when they have asked for it.",
    option: 'email.send',
    app: 'gmail',
    path: '/v1/connectors/gmail/messages/send',
    parameters: { ...EMAIL, account: { ...account, newer: true } },
  },
  {
    ...WRITE,
    name: 'email_send',
    description:
      "Send an email from the user's Gmail or Outlook. Do so only when they have asked for it.",
    option: 'email.send',
    app: 'email',
    path: '/v1/connectors/email/messages/send',
    parameters: { ...EMAIL, provider, account },
  },
  {
    ...WRITE,
    name: 'calendar_create_event',
    description: "Put an event in the user's calendar. Do so only when they have asked for it.",
    option: 'calendar.create_event',
    app: 'calendar',
    path: '/v1/connectors/calendar/events',
    parameters: {
      title: requiredText('What the event is called.', 'text'),
      start_time: requiredText('When it starts, in ISO 8601.', 'text'),
      end_time: requiredText('When it ends, in ISO 8601.', 'text'),
      description: optionalText('Notes on it.', { sdk: 'unchecked' }),
      location: optionalText('Where it is held.', { sdk: 'unchecked' }),
    },
  },
  {
    ...WRITE,
    name: 'sheets_values_update',
    description: 'Overwrite the cells of a range in a spreadsheet.',
    option: 'sheets.values_update',
    app: 'sheets',
    path: '/v1/connectors/sheets/values/update',
    parameters: CELLS,
  },
  {
    ...WRITE,
    name: 'sheets_values_append',
    description: 'Add rows below the last filled row of a range in a spreadsheet.',
    option: 'sheets.values_append',
    app: 'sheets',
    path: '/v1/connectors/sheets/values/append',
    parameters: CELLS,
  },
  {
    ...WRITE,
    name: 'sheets_create_spreadsheet',
    description: 'Start an empty spreadsheet for the user.',
    option: 'sheets.create_spreadsheet',
    app: 'sheets',
    path: '/v1/connectors/sheets/spreadsheets',
    parameters: { title: requiredText('What the spreadsheet is called.') },
  },
  {
    ...WRITE,
    name: 'sheets_add_sheet',
    description: 'Add an empty tab to a spreadsheet.',
    option: 'sheets.add_sheet',
    app: 'sheets',
    path: '/v1/connectors/sheets/sheets',
    parameters: {
      spreadsheet_id,
      title: requiredText('What the tab is called.'),
      row_count: number('How many rows it has.'),
      column_count: number('How many columns it has.'),
    },
  },
];
