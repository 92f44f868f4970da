import type { JsonObject } from '../../json/value.ts';
import { SdkError } from '../sdk-error.ts';
import type { ProfileTool } from '../tool.ts';
import { checkAccess } from './access.ts';
import type { Context, Handler } from './context.ts';
import { createEvent, getCalendar } from './handlers/calendar.ts';
import { connect } from './handlers/connect.ts';
import { deleteFiles, listFiles, readFile, searchFiles, writeFile } from './handlers/files.ts';
import { searchMail, sendMail } from './handlers/mail.ts';
import { readProfile, searchProfile } from './handlers/read.ts';
import { fetchPage, searchDrive, searchNotes, searchWeb } from './handlers/search.ts';
import {
  addSheet,
  appendValues,
  createSpreadsheet,
  readValues,
  searchSpreadsheets,
  updateValues,
} from './handlers/sheets.ts';
import { commit, forget, importText, remember } from './handlers/write.ts';
import { Input } from './input.ts';
import { newId } from './state.ts';
import type { SandboxState } from './state.ts';

const HANDLERS: Record<string, Handler> = {
  profile_read: readProfile,
  profile_search: searchProfile,
  profile_remember: remember,
  profile_forget: forget,
  profile_import: importText,
  profile_commit: commit,
  connect,
  gmail_search: searchMail,
  email_search: searchMail,
  calendar_get: getCalendar,
  drive_search: searchDrive,
  notion_search: searchNotes,
  sheets_search: searchSpreadsheets,
  sheets_read: readValues,
  email_send: sendMail,
  calendar_create_event: createEvent,
  sheets_values_update: updateValues,
  sheets_values_append: appendValues,
  sheets_create_spreadsheet: createSpreadsheet,
  sheets_add_sheet: addSheet,
  file_read: readFile,
  file_write: writeFile,
  file_list: listFiles,
  file_search: searchFiles,
  file_delete: deleteFiles,
  web_search: searchWeb,
  url_fetch: fetchPage,
};

/** The service cannot see where a turn ends, so it allows this many reads between two commits. */
const MAX_UNCOMMITTED_READS = 3;

export interface SandboxCall {
  tool: ProfileTool;
  /** By the names of the tool's parameters. */
  values: JsonObject;
  agent: string;
  hasToken: boolean;
}

export interface Served {
  body: JsonObject;
  /** A read that the agent must commit. */
  readId?: string;
}

/** Answers as the service would. A refusal is returned, and has changed nothing. */
export function serveCall(
  state: SandboxState,
  { tool, values, agent, hasToken }: SandboxCall,
  now: Date = new Date(),
): Served | SdkError {
  const handle = HANDLERS[tool.name];
  if (!handle) throw new Error(`The sandbox has no handler for ${tool.name}.`);
  try {
    return state.atomically(() => {
      const switches = state.switches();
      const isLinked = hasToken && switches.link;
      const input = new Input(tool, values);
      const context = { tool, input, state, switches, agent, isLinked, now: now.toISOString() };
      checkAccess(context);
      const readId = noteRead(context);
      return { body: handle(context), readId };
    });
  } catch (error) {
    if (error instanceof SdkError) return error;
    throw error;
  }
}

function noteRead({ tool, state, switches, agent }: Context): string | undefined {
  if (tool.metering !== 'read' || !switches['require-commit']) return undefined;
  if (state.uncommittedReads(agent).length >= MAX_UNCOMMITTED_READS)
    throw new SdkError('COMMIT_REQUIRED', 'Commit the earlier reads before reading again.');
  const id = newId('read');
  state.noteRead(agent, id);
  return id;
}
