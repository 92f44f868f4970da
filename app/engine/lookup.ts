import { callableFunctionsOf } from '../contract/built-in-functions.ts';
import { emptyContract } from '../contract/contract.ts';
import type { Contract } from '../contract/contract.ts';
import { functionsOf } from '../contract/functions.ts';
import type { ModelFunction } from '../contract/functions.ts';
import { nearestName } from '../contract/nearest.ts';
import type { Conversation, ConversationEvent } from '../conversation/conversation.ts';
import { markProfileTools } from '../profile/own-list.ts';
import { readEmbeddedToolList } from '../schema/tool-list.ts';
import { UserError } from '../user-error.ts';
import { ANYTHING } from './conversion/convert.ts';
import type { Finding } from './trace.ts';
import { didYouMean, quote } from './wording.ts';

export interface Lookup {
  /** Absent when nothing declares the function. */
  target?: ModelFunction;
  finding?: Finding;
}

interface RecordedTools {
  contract: Contract;
  fault?: string;
}

/** The functions that one conversation can call: the project's, then those that its recording declares. */
export class FunctionLookup {
  readonly contracts: Contract[];
  readonly events: readonly ConversationEvent[];
  readonly #project: Contract;
  readonly #isMobile: boolean;
  readonly #recordingFault: string;

  constructor(project: Contract, { tools, context, events }: Conversation) {
    const recorded = tools === undefined ? undefined : recordedTools(tools);
    this.contracts = recorded ? [project, recorded.contract] : [project];
    this.events = events;
    this.#project = project;
    this.#isMobile = context.client === 'mobile';
    this.#recordingFault = recorded?.fault ? ` ${recorded.fault}` : '';
  }

  find(name: string): Lookup {
    const withheld = this.#project.withheld.find((candidate) => candidate.name === name);
    for (const contract of this.contracts) {
      const target = functionsOf(contract).get(name);
      if (!target) continue;
      if (!target.operation.opensPage || !this.#isMobile) return { target };
      return {
        target,
        finding: refusal('not_offered', `${name} opens a page, so it is not offered on mobile.`),
      };
    }
    const builtIn = callableFunctionsOf(this.#project).get(name);
    if (builtIn) return { target: builtIn };
    if (withheld) return { finding: refusal('not_offered', withheld.reason) };

    const names = this.contracts.flatMap((contract) => [...functionsOf(contract).keys()]);
    if (names.length > 0) {
      const suggestion =
        names.find((known) => known.endsWith(`__${name}`)) ?? nearestName(name, names);
      const message = `There is no function ${quote(name)}.${didYouMean(suggestion)}${this.#recordingFault}`;
      return { finding: { ...refusal('unknown_function', message), suggestion } };
    }
    const message = `No function is declared, so the arguments are only grounded.${this.#recordingFault}`;
    return {
      target: undeclared(name),
      finding: { severity: 'warning', code: 'no_contract', path: '', message, step: 'lookup' },
    };
  }
}

function refusal(code: Finding['code'], message: string): Finding {
  return { severity: 'error', code, path: '', message, step: 'lookup' };
}

function undeclared(name: string): ModelFunction {
  return {
    toolClass: { name: '', source: 'schema', flow: '', operations: [] },
    operation: {
      name,
      functionName: name,
      description: '',
      input: ANYTHING,
      route: { kind: 'function' },
    },
    types: {},
  };
}

// The conversations of one file mostly repeat a few tool lists.
const MAX_REMEMBERED_LISTS = 32;
const recordedByText = new Map<string, RecordedTools>();

function recordedTools(text: string): RecordedTools {
  let recorded = recordedByText.get(text);
  if (recorded) return recorded;
  try {
    recorded = {
      contract: markProfileTools(readEmbeddedToolList(text, "the recording's tool list")),
    };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    recorded = { contract: emptyContract(), fault: error.message };
  }
  if (recordedByText.size === MAX_REMEMBERED_LISTS) recordedByText.clear();
  recordedByText.set(text, recorded);
  return recorded;
}
