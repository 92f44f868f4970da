import { resolveType } from '../../contract/data-type.ts';
import type { DataType, ObjectType, TypeTable } from '../../contract/data-type.ts';
import type { ModelFunction } from '../../contract/functions.ts';
import type { CallResult } from '../../conversation/conversation.ts';
import { checkReply } from '../../engine/reply.ts';
import { SECRET_PREFIX } from '../../engine/secret-reference.ts';
import { tryParseJson } from '../../json/parse.ts';
import { getOwn, isJsonObject, setOwn, stringifyJson } from '../../json/value.ts';
import type { JsonObject, JsonValue } from '../../json/value.ts';
import { propertiesOn } from '../../schema/type-graph.ts';
import { Dice, sampleNumber, sampleText, sizesOf } from './sample-scalars.ts';

const ATTEMPTS = 12;
/** Below this, only what is required is made, which ends a recursive type. */
const FULL_DEPTH = 4;
const MAX_VALUES = 2000;

/**
 * A reply that passes the check of the return type, and is the same for the same seed and body.
 * Undefined when none is found, as for a required text with a pattern.
 */
export function sampleReply(
  target: ModelFunction,
  body: string,
  seed: number,
): CallResult | undefined {
  const { output, functionName } = target.operation;
  if (!output) return asResult({ ok: true });
  const sent = tryParseJson(body);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const dice = new Dice(`${seed} ${attempt} ${functionName} ${body}`);
    const depth = attempt < ATTEMPTS / 2 ? 0 : FULL_DEPTH;
    const value = new Sampler(target.types, dice).value(output, '', depth);
    const fitting = [echoing(value, sent), value].map(asResult).find((one) => fits(one, target));
    if (fitting) return fitting;
  }
  return undefined;
}

/** A reply that fails the check, as a host's would after a rename or a wrapper. None fails where any reply will do. */
export function misshapenReply(
  target: ModelFunction,
  body: string,
  seed: number,
): CallResult | undefined {
  const sample = tryParseJson(sampleReply(target, body, seed)?.text ?? '') ?? null;
  return [{ data: sample }, [sample], 'OK'].map(asResult).find((one) => !fits(one, target));
}

function asResult(value: JsonValue): CallResult {
  return { kind: 'json', text: stringifyJson(value) };
}

function fits(result: CallResult, target: ModelFunction): boolean {
  return checkReply(result, target).status === 'ok';
}

/** A host answers about the thing that it was asked about. */
function echoing(reply: JsonValue, sent: JsonValue | undefined): JsonValue {
  if (!isJsonObject(reply) || !isJsonObject(sent)) return reply;
  return Object.fromEntries(
    Object.entries(reply).map(([key, value]) => [key, getOwn(sent, key) ?? value]),
  );
}

class Sampler {
  readonly #types: TypeTable;
  readonly #dice: Dice;
  #made = 0;

  constructor(types: TypeTable, dice: Dice) {
    this.#types = types;
    this.#dice = dice;
  }

  value(declared: DataType, name: string, depth: number): JsonValue {
    if (++this.#made > MAX_VALUES) return null;
    const dice = this.#dice;
    const type = resolveType(declared, this.#types);
    const inner = (part: DataType, key = name): JsonValue => this.value(part, key, depth + 1);
    switch (type.kind) {
      case 'string':
        return sampleText(type, name, dice);
      case 'integer':
      case 'decimal':
        return sampleNumber(type, name, dice);
      case 'boolean':
        return /^(?:ok|success)/i.test(name) || dice.between(0, 1) === 1;
      case 'enum':
        return dice.pick(type.values) ?? null;
      case 'list':
        return this.#places(type, depth, type.leadingItems?.length).map((index) =>
          inner(type.leadingItems?.[index] ?? type.item),
        );
      case 'map':
        return Object.fromEntries(
          this.#places(type, depth).map(() => [keyText(inner(type.key, 'id')), inner(type.value)]),
        );
      case 'object':
        return this.#object(type, depth);
      case 'union': {
        const option = dice.pick(type.options.filter(({ kind }) => kind !== 'null'));
        return option ? inner(option) : null;
      }
      default:
        return type.kind === 'null' ? null : {};
    }
  }

  #object(type: ObjectType, depth: number): JsonObject {
    const object: JsonObject = {};
    for (const { name, type: part, required, secret } of propertiesOn('reply', type)) {
      if (!required && depth >= FULL_DEPTH) continue;
      setOwn(object, name, secret ? SECRET_PREFIX + name : this.value(part, name, depth + 1));
    }
    return object;
  }

  #places({ constraints }: DataType, depth: number, fixed?: number): number[] {
    const { least = 0, most = Infinity } = sizesOf(constraints);
    const usual = fixed ?? (depth >= FULL_DEPTH ? 0 : this.#dice.between(2, 3));
    return [...Array(Math.min(most, MAX_VALUES, Math.max(least, usual))).keys()];
  }
}

function keyText(key: JsonValue): string {
  return typeof key === 'string' ? key : stringifyJson(key);
}
