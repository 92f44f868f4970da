import type { Contract, RecordObject } from '../contract/contract.ts';
import { resolveType } from '../contract/data-type.ts';
import type { ObjectWrite } from '../contract/functions.ts';
import type { RecordEvent } from '../conversation/conversation.ts';
import { tryParseJson } from '../json/parse.ts';
import { childPointer } from '../json/pointer.ts';
import { getOwn, isJsonObject, setOwn, stringifyJson } from '../json/value.ts';
import type { JsonValue } from '../json/value.ts';
import { identityOf } from './conversion/identity.ts';
import type { Finding } from './trace.ts';
import { quote } from './wording.ts';

export interface StoredRecord {
  /** The `record` event or the write that last changed it. */
  event: number;
  values: JsonValue;
}

/** The records of a conversation's objects, as `record` events state them and writes change them. */
export class Records {
  readonly #contract: Contract;
  readonly #latest = new Map<string, StoredRecord>();
  /** By the object's name and the value of its `@Confiqure.Identity` property. */
  readonly #identified = new Map<string, StoredRecord>();

  constructor(contract: Contract) {
    this.#contract = contract;
  }

  latest(object: string): StoredRecord | undefined {
    return this.#latest.get(object);
  }

  /** The JSON text of each object's latest record; undefined when there is none. */
  texts(): Record<string, string> | undefined {
    if (this.#latest.size === 0) return undefined;
    return Object.fromEntries(
      Array.from(this.#latest, ([object, { values }]) => [object, stringifyJson(values)]),
    );
  }

  note({ object, values }: RecordEvent, event: number): void {
    this.#keep(object, { event, values: tryParseJson(values) ?? null });
  }

  /** The record that a write would change: the one that it names, or else the latest. None for a new one. */
  changedBy({ kind, object }: ObjectWrite, values: JsonValue): StoredRecord | undefined {
    if (kind === 'add') return undefined;
    const identity = this.#identityIn(object.name, values);
    return identity ? this.#identified.get(identity.key) : this.latest(object.name);
  }

  /** A new record needs an identity of its own, and a change needs one that exists. */
  identityFault({ kind, object }: ObjectWrite, values: JsonValue): Finding | undefined {
    const identity = this.#identityIn(object.name, values);
    if (!identity || this.#identified.has(identity.key) === (kind === 'save')) return undefined;
    const which = `${object.name} with the ${identity.name} ${quote(identity.value)}`;
    return {
      severity: 'error',
      code: 'invalid_value',
      path: childPointer('', identity.name),
      message: kind === 'add' ? `There is already a ${which}.` : `There is no ${which}.`,
      step: 'validators',
    };
  }

  write(write: ObjectWrite, values: JsonValue, event: number): void {
    const before = this.changedBy(write, values)?.values;
    this.#keep(write.object.name, { event, values: merged(before, values) });
  }

  #keep(object: string, record: StoredRecord): void {
    this.#latest.set(object, record);
    const identity = this.#identityIn(object, record.values);
    if (identity) this.#identified.set(identity.key, record);
  }

  #identityIn(
    objectName: string,
    values: JsonValue,
  ): { name: string; value: JsonValue; key: string } | undefined {
    const object = this.#contract.objects.find(({ name }) => name === objectName);
    const name = object && identityNameOf(object, this.#contract);
    const value = name !== undefined && isJsonObject(values) ? getOwn(values, name) : undefined;
    if (name === undefined || value === undefined || value === null) return undefined;
    return { name, value, key: `${objectName} ${identityOf(value)}` };
  }
}

/** A setting has one record, so only a list has identities. */
function identityNameOf({ kind, type }: RecordObject, { types }: Contract): string | undefined {
  const resolved = resolveType(type, types);
  if (resolved.kind !== 'object' || (kind !== 'LIST' && kind !== 'USER_LIST')) return undefined;
  return resolved.properties.find(({ identity }) => identity)?.name;
}

function merged(before: JsonValue | undefined, change: JsonValue): JsonValue {
  if (!isJsonObject(before) || !isJsonObject(change)) return change;
  const result = { ...before };
  for (const [key, value = null] of Object.entries(change))
    setOwn(result, key, merged(getOwn(before, key), value));
  return result;
}
