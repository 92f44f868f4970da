import { choice, number, optionalText, requiredText } from '../tool.ts';
import type { ProfileTool } from '../tool.ts';
import { SEARCH } from './connectors.ts';

const FILES = { option: 'files', metering: 'unknown' } as const;
const WEB = { option: 'utilitySearch', metering: 'unknown', method: 'POST' } as const;

const path = requiredText("The file's path, from /.");
const limit = number('The most entries to return.');

export const ADVANCED_TOOLS: ProfileTool[] = [
  {
    ...FILES,
    name: 'file_read',
    description: "Get the content of one file in the user's profile.",
    method: 'GET',
    path: '/v1/profile/{user}/read',
    parameters: { path },
  },
  {
    ...FILES,
    name: 'file_write',
    description: "Make or change a file in the user's profile.",
    method: 'PUT',
    path: '/v1/profile/{user}/write',
    parameters: {
      path,
      content: requiredText('The text to write.', 'text'),
      type: choice(['markdown', 'json'], 'What the text is; markdown by default.', {
        sdk: 'unchecked',
        fallback: 'markdown',
      }),
      mode: choice(
        ['overwrite', 'append', 'merge'],
        'What becomes of a file that is there already; overwrite by default.',
        { sdk: 'unchecked', fallback: 'overwrite' },
      ),
    },
  },
  {
    ...FILES,
    name: 'file_list',
    description: "See what a folder of the user's profile holds.",
    method: 'GET',
    path: '/v1/profile/{user}',
    parameters: {
      path: optionalText('The folder; / by default.', { sdk: 'unchecked', fallback: '/' }),
      depth: number('How many levels to go down.'),
      limit,
    },
  },
  {
    ...FILES,
    name: 'file_search',
    description: "Find files in the user's profile by their path or content.",
    method: 'GET',
    path: '/v1/profile/{user}/search',
    parameters: {
      query: requiredText('The words to look for.'),
      path: optionalText('Look only below this folder.', { sdk: 'unchecked', wireName: 'scope' }),
      limit,
    },
  },
  {
    ...FILES,
    name: 'file_delete',
    description: "Remove a file, or a folder with all in it, from the user's profile.",
    method: 'DELETE',
    path: '/v1/profile/{user}',
    parameters: { path },
  },
  {
    ...WEB,
    name: 'web_search',
    description: 'Find pages on the public web.',
    path: '/v1/web/search',
    parameters: SEARCH,
  },
  {
    ...WEB,
    name: 'url_fetch',
    description: 'Get the text of one web page.',
    path: '/v1/web/fetch',
    parameters: {
      url: requiredText("The page's address."),
      max_length: number('The most characters to return.'),
    },
  },
];
