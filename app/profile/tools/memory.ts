import { choice, list, number, optionalText, requiredText } from '../tool.ts';
import type { ProfileTool } from '../tool.ts';

export const SECTIONS = ['identity', 'preferences', 'integrations', 'imports', 'agents', 'summary'];

const NEWER = { newer: true };
const UNCHECKED = { sdk: 'unchecked' } as const;
const DETAILS = ['compact', 'full'];

export const MEMORY_TOOLS: ProfileTool[] = [
  {
    name: 'profile_read',
    description:
      'Get an overview of what the user lets you know about them, with an index of boxes. Give a box to page through its memories. For one particular fact, search instead.',
    option: 'default',
    metering: 'read',
    method: 'GET',
    path: '/v1/profile',
    parameters: {
      sections: list(
        { type: 'string', enum: SECTIONS },
        'The parts of the overview to return. Leave it out for all of them.',
        'joined',
      ),
      box: optionalText(
        'A box from the index: a category such as work, agents/<name>, imports/<provider> or projects/<slug>.',
      ),
      page: number('Which page of the box, counted from 1. It means nothing without box.'),
      since: optionalText('Only what the box has gained since this date.', NEWER),
      detail: choice(DETAILS, 'Whether the memories of a box come whole.', NEWER),
    },
  },
  {
    name: 'profile_search',
    description:
      "Look up the user's memories, each with who saved it and when. Use it for a concrete question, or to see what one source holds.",
    option: 'default',
    metering: 'read',
    method: 'GET',
    path: '/v1/profile/search',
    parameters: {
      query: optionalText('The words to look for. With * or nothing, memories are listed.'),
      source: optionalText(
        "Only this source. A provider's bare name covers its agent and its import; agents/<name> or imports/<provider> picks one.",
        UNCHECKED,
      ),
      box: optionalText('Only this category, or this projects/<slug>.'),
      from: optionalText('The first day to include, as YYYY-MM-DD.', UNCHECKED),
      to: optionalText('The last day to include, as YYYY-MM-DD.', UNCHECKED),
      limit: number('The most results to return. The service has a ceiling of its own.'),
      detail: choice(DETAILS, 'compact, the default, shortens each text. full adds its origin.'),
    },
  },
  {
    name: 'profile_remember',
    description:
      'Save one lasting fact that the user has stated, under your own name. Do not save passing remarks or pieces of the chat.',
    option: 'default',
    metering: 'write',
    method: 'POST',
    path: '/v1/profile/remember',
    parameters: {
      fact: requiredText('The fact, in a sentence that stands alone.'),
      box: optionalText('Where to file it: a category, or projects/<slug> to share it.'),
      kind: choice(
        ['context', 'claim', 'status', 'finding', 'decision', 'question', 'blocker'],
        'What sort of note it is.',
        { ...NEWER, sdk: 'string' },
      ),
      reply_to: optionalText('The id of the note that it answers.', NEWER),
      resolves: optionalText('The id of the question or blocker that it closes.', NEWER),
    },
  },
  {
    name: 'profile_forget',
    description:
      "Remove a memory that you saved. Another source's memory cannot be removed, and is reported as not found.",
    option: 'default',
    metering: 'write',
    method: 'POST',
    path: '/v1/profile/forget',
    parameters: {
      id: optionalText('The id that saving or searching gave, which starts with mem_.', {
        required: true,
      }),
      date: optionalText('The day on which it was saved, as YYYY-MM-DD, if you know it.'),
      reason: choice(
        ['correction', 'user_request'],
        'correction, the default, only removes it. user_request also hides the same content in every source, and keeps it from coming back.',
      ),
      scope: choice(['imports', 'saved', 'all'], 'Remove all that you wrote of a sort.', NEWER),
      match: optionalText('Remove what you wrote that holds this text.', NEWER),
      confirm: {
        schema: { type: 'boolean', description: 'Without it, match only counts.' },
        sdk: 'boolean',
        ...NEWER,
      },
      import_id: optionalText('Remove all of one import.', NEWER),
    },
  },
  {
    name: 'profile_import',
    description:
      "Add a longer text that the user hands over, such as another assistant's notes on them, to their profile.",
    option: 'default',
    metering: 'unknown',
    method: 'POST',
    path: '/v1/profile/import',
    parameters: {
      text: requiredText('The text, as the user gave it.'),
      kind: choice(
        ['memories', 'context'],
        'memories splits it into facts; context keeps it as one note.',
      ),
      box: optionalText('Where to file a context note.'),
    },
  },
  {
    name: 'connect',
    description: 'Get a link at which the user signs in, connects an app or grants a permission.',
    option: 'newer',
    metering: 'unknown',
    method: 'POST',
    path: '/v1/profile/connect',
    parameters: {
      client: optionalText('The id of the client that asks.'),
      client_name: optionalText('Its name, for the user.'),
      app: choice(['gmail', 'calendar', 'drive', 'notion', 'sheets', 'import'], 'What to connect.'),
      capability: choice(
        ['gmail:read', 'gmail:send', 'calendar:read', 'calendar:write'],
        'The permission that is needed.',
      ),
      purpose: optionalText('Why, for the user.'),
    },
  },
  {
    name: 'profile_commit',
    description:
      'Hand in the turn that has just ended, so that lasting facts in it are saved. It settles the reads made since the last commit.',
    option: 'commit',
    metering: 'unknown',
    method: 'POST',
    path: '/v1/profile/commit',
    parameters: {
      memories: list({ type: 'string' }, 'Facts to save as they stand.', 'packet'),
      messages: list({ type: 'object' }, 'Messages, each with role and content.', 'packet'),
      toolResults: list({ type: 'object' }, 'Results, each with toolName and content.', 'packet'),
      read_id: optionalText('The read that this settles.', { sdk: 'ignored' }),
      sync: {
        schema: { type: 'boolean', description: 'Wait until the facts are saved.' },
        sdk: 'boolean',
        ...NEWER,
      },
    },
  },
];
