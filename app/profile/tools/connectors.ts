import { choice, list, number, optionalText, requiredText } from '../tool.ts';
import type { Parameter, ProfileTool } from '../tool.ts';

export const SEARCH: Record<string, Parameter> = {
  query: requiredText('The words to look for.'),
  max_results: number('The most results to return.'),
};
export const provider: Parameter = choice(['gmail', 'outlook'], 'Use only this mail provider.');
export const account: Parameter = optionalText(
  'Use only this connected account: its id or address.',
);
export const spreadsheet_id: Parameter = requiredText('The id that a search of spreadsheets gave.');

const READ = { metering: 'tool search', method: 'POST' } as const;

export const CONNECTOR_TOOLS: ProfileTool[] = [
  {
    ...READ,
    name: 'gmail_search',
    description: "Find messages in the user's Gmail.",
    option: 'gmail',
    app: 'gmail',
    path: '/v1/connectors/gmail/messages/search',
    parameters: { ...SEARCH, account },
  },
  {
    ...READ,
    name: 'email_search',
    description: 'Find messages in all the mail that the user has connected, Outlook and Gmail.',
    option: 'outlook',
    app: 'email',
    path: '/v1/connectors/email/messages/search',
    parameters: { ...SEARCH, provider, account },
  },
  {
    ...READ,
    name: 'calendar_get',
    description: "List the coming events in the user's calendar.",
    option: 'calendar',
    app: 'calendar',
    path: '/v1/connectors/calendar/events/query',
    parameters: {
      range: choice(['today', 'tomorrow', 'week', 'month'], 'How far to look; a week by default.', {
        sdk: 'unchecked',
        fallback: 'week',
      }),
    },
  },
  {
    ...READ,
    name: 'drive_search',
    description: "Find files in the user's Google Drive.",
    option: 'drive',
    app: 'drive',
    path: '/v1/connectors/drive/files/search',
    parameters: SEARCH,
  },
  {
    ...READ,
    name: 'notion_search',
    description: "Find pages in the user's Notion.",
    option: 'notion',
    app: 'notion',
    path: '/v1/connectors/notion/pages/search',
    parameters: SEARCH,
  },
  {
    ...READ,
    name: 'sheets_search',
    description: "Find the user's spreadsheets, with the ids that the other sheet tools need.",
    option: 'sheets',
    app: 'sheets',
    path: '/v1/connectors/sheets/spreadsheets/search',
    parameters: SEARCH,
  },
  {
    ...READ,
    name: 'sheets_read',
    description: 'Get the cells of one or more ranges of a spreadsheet.',
    option: 'sheets',
    app: 'sheets',
    path: '/v1/connectors/sheets/values/get',
    parameters: {
      spreadsheet_id,
      ranges: {
        ...list({ type: 'string' }, 'Ranges in A1 notation, such as Budget!A1:C9.', 'strings'),
        required: true,
      },
    },
  },
];
