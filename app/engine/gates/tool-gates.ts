import type { Contract, ToolGate } from '../../contract/contract.ts';
import { toolGatesOf } from '../../contract/functions.ts';
import type { ModelFunction } from '../../contract/functions.ts';
import type { RecordEvent } from '../../conversation/conversation.ts';
import { tryParseJson } from '../../json/parse.ts';
import type { JsonValue } from '../../json/value.ts';
import type { Finding, GateTrace } from '../trace.ts';
import { readGate } from './evaluate.ts';

/** Follows a conversation's records, and reads the gates of each call against the latest. */
export class ToolGates {
  readonly #contract: Contract;
  readonly #recordsAreKnown: boolean;
  readonly #latest = new Map<string, { event: number; values: JsonValue }>();

  constructor(contract: Contract, recordsAreKnown: boolean) {
    this.#contract = contract;
    this.#recordsAreKnown = recordsAreKnown;
  }

  note(record: RecordEvent, event: number): void {
    this.#latest.set(record.object, { event, values: tryParseJson(record.values) ?? null });
  }

  check(target: ModelFunction, findings: Finding[]): GateTrace[] {
    return toolGatesOf(this.#contract, target).map(({ object, gate }) =>
      this.#read(gate, object.name, findings),
    );
  }

  #read({ requires, message, location }: ToolGate, object: string, findings: Finding[]): GateTrace {
    const record = this.#latest.get(object);
    const { isOpen, operands, fault } = readGate(requires, record?.values ?? null);
    const trace = { object, requires, operands, location, event: record?.event };
    if (!record && !this.#recordsAreKnown && !fault) {
      const unknown = `The recording holds no values of ${object}, so the gate "${requires}" cannot be read.`;
      findings.push({
        severity: 'warning',
        code: 'not_recorded',
        path: '',
        message: unknown,
        step: 'gates',
      });
      return { ...trace, outcome: 'not_recorded' };
    }
    if (isOpen) return { ...trace, outcome: 'open' };
    const reason = fault
      ? `The gate "${requires}" does not parse. ${fault}`
      : message || `${object} must meet: ${requires}`;
    findings.push({
      severity: 'error',
      code: 'gate_closed',
      path: '',
      message: reason,
      step: 'gates',
    });
    return { ...trace, outcome: 'closed' };
  }
}
