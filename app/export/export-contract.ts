import type { Contract } from '../contract/contract.ts';
import { NoteList } from './notes.ts';
import type { Note, Notes } from './notes.ts';
import type { Target } from './targets.ts';
import { writeAnthropic } from './targets/anthropic.ts';
import { writeBrowserHandlers } from './targets/browser-handlers.ts';
import { writeGemini } from './targets/gemini.ts';
import { writeMcp } from './targets/mcp.ts';
import { writeOpenAiResponses } from './targets/openai-responses.ts';
import { writeOpenAiStrict } from './targets/openai-strict.ts';
import { writeOpenAi } from './targets/openai.ts';
import { writeOpenApi } from './targets/openapi.ts';

/** The targets that need only the contract. The manifest is made from the source files. */
export type ContractTarget = Exclude<Target, 'confiqure'>;

const WRITERS: Record<ContractTarget, (contract: Contract, notes: Notes) => string> = {
  anthropic: writeAnthropic,
  openai: writeOpenAi,
  'openai-strict': writeOpenAiStrict,
  'openai-responses': writeOpenAiResponses,
  gemini: writeGemini,
  mcp: writeMcp,
  openapi: writeOpenApi,
  'browser-handlers': writeBrowserHandlers,
};

export function exportContract(
  contract: Contract,
  target: ContractTarget,
): { text: string; losses: Note[]; refusals: Note[] } {
  const notes = { losses: new NoteList(), refusals: new NoteList() };
  const text = WRITERS[target](contract, notes);
  return { text, losses: notes.losses.all(), refusals: notes.refusals.all() };
}
