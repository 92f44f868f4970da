import type { Contract } from '../../contract/contract.ts';
import type { Gate } from '../../contract/data-type.ts';
import { toolGatesOf } from '../../contract/functions.ts';
import type { ModelFunction } from '../../contract/functions.ts';
import type { Records, StoredRecord } from '../records.ts';
import type { Finding, GateTrace } from '../trace.ts';
import { readGate } from './evaluate.ts';

interface Guarded {
  object: string;
  record: StoredRecord | undefined;
  /** The JSON Pointer of the guarded value; empty for a whole call. */
  path: string;
}

/** Reads the gates of each call against the conversation's records. */
export class ToolGates {
  readonly #contract: Contract;
  readonly #records: Records;
  readonly #recordsAreKnown: boolean;

  constructor(contract: Contract, records: Records, recordsAreKnown: boolean) {
    this.#contract = contract;
    this.#records = records;
    this.#recordsAreKnown = recordsAreKnown;
  }

  check(target: ModelFunction, findings: Finding[]): GateTrace[] {
    return toolGatesOf(this.#contract, target).map(({ object: { name }, gate }) =>
      this.read(gate, { object: name, record: this.#records.latest(name), path: '' }, findings),
    );
  }

  read(
    { requires, message, location }: Gate,
    { object, record, path }: Guarded,
    findings: Finding[],
  ): GateTrace {
    const { isOpen, operands, fault } = readGate(requires, record?.values ?? null);
    const trace = { object, requires, operands, location, event: record?.event };
    if (!record && !this.#recordsAreKnown && !fault) {
      const unknown = `The recording holds no values of ${object}, so the gate "${requires}" cannot be read.`;
      findings.push({
        severity: 'warning',
        code: 'not_recorded',
        path,
        message: unknown,
        step: 'gates',
      });
      return { ...trace, outcome: 'not_recorded' };
    }
    if (isOpen) return { ...trace, outcome: 'open' };
    const reason = fault
      ? `The gate "${requires}" does not parse. ${fault}`
      : message || `${object} must meet: ${requires}`;
    findings.push({ severity: 'error', code: 'gate_closed', path, message: reason, step: 'gates' });
    return { ...trace, outcome: 'closed' };
  }
}
