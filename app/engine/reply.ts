import { isQuoted, resolveType } from '../contract/data-type.ts';
import type {
  DataType,
  ObjectType,
  ResolvedType,
  TypeTable,
  UnionType,
} from '../contract/data-type.ts';
import type { ModelFunction } from '../contract/functions.ts';
import type { CallResult, ReplyStatus } from '../conversation/conversation.ts';
import { tryParseJson } from '../json/parse.ts';
import { childPointer } from '../json/pointer.ts';
import { getOwn, isJsonNumber, isJsonObject } from '../json/value.ts';
import type { JsonObject, JsonValue } from '../json/value.ts';
import { breachesOf } from './conversion/constraints.ts';
import { convertScalar } from './conversion/scalars.ts';
import type { ScalarType } from './conversion/scalars.ts';
import { optionsFor } from './conversion/unions.ts';
import { acceptsNull } from './conversion/walk.ts';
import { isSecretReference } from './secret-reference.ts';
import { hasError } from './trace.ts';
import type { Finding } from './trace.ts';
import { describe, quote } from './wording.ts';

/** All that the chat is told of a reply that failed its check. */
export const UNEXPECTED_SHAPE = 'the tool answered with an unexpected shape';

/** One wrong type in a long list would otherwise be reported once an element. */
const MAX_FINDINGS = 20;

export interface ReplyCheck {
  status: ReplyStatus;
  findings: Finding[];
}

/** Holds a reply against the return type, with no conversion. */
export function checkReply(
  result: CallResult | undefined,
  target: ModelFunction | undefined,
): ReplyCheck {
  if (!result) return { status: 'none', findings: [] };
  if (result.kind === 'error') return { status: 'error', findings: [] };
  const output = target?.operation.output;
  if (!output) return { status: 'ok', findings: [] };

  const check = (value: JsonValue): Finding[] => new ShapeChecker(target).check(value, output, '');
  const parsed = tryParseJson(result.text);
  let findings = check(parsed === undefined ? result.text : parsed);
  // Spring writes a String without quotes, and null as an empty body.
  if (result.kind === 'text' && hasError(findings)) {
    const asWritten = check(result.text || null);
    if (!hasError(asWritten)) findings = asWritten;
  }
  return { status: hasError(findings) ? 'unexpected_shape' : 'ok', findings };
}

function fault(path: string, message: string): Finding {
  return { severity: 'error', code: 'unexpected_shape', path, message, step: 'reply' };
}

function mismatch(path: string, expected: string, value: JsonValue): Finding[] {
  return [fault(path, `Expected ${expected} in the reply, but got ${describe(value)}.`)];
}

/** Faults first; an unresolved type is mentioned once. */
function mostTelling(findings: Finding[]): Finding[] {
  const faults = findings.filter(({ severity }) => severity === 'error');
  return faults.length > 0 ? faults.slice(0, MAX_FINDINGS) : findings.slice(0, 1);
}

class ShapeChecker {
  readonly #types: TypeTable;
  /** A JSON Schema may require a property and let it be null; Java's `@NotNull` may not. */
  readonly #nullIsValue: boolean;
  // Each option of a union walks the whole value, so a recursive one would take exponential time.
  readonly #unionFindings = new Map<string, Map<DataType[], Finding[]>>();

  constructor({ types, toolClass }: ModelFunction) {
    this.#types = types;
    this.#nullIsValue = toolClass.source !== 'java';
  }

  check(value: JsonValue, declared: DataType, path: string): Finding[] {
    const type = resolveType(declared, this.#types);
    if (isSecretReference(value)) return [];
    const findings =
      value === null && acceptsNull(type, true) ? [] : this.#checkKind(value, type, path);
    if (!type.constraints || hasError(findings)) return findings;
    const breaches = type.constraints.flatMap((constraint) =>
      constraint.enforced ? breachesOf(value, constraint) : [],
    );
    return [...findings, ...breaches.map((breach) => fault(path + breach.path, breach.message))];
  }

  #checkKind(value: JsonValue, type: ResolvedType, path: string): Finding[] {
    switch (type.kind) {
      case 'any': {
        const message = `The type ${type.label} was not found, so this part of the reply is not checked.`;
        return type.unresolved
          ? [{ severity: 'warning', code: 'unchecked', path, message, step: 'reply' }]
          : [];
      }
      case 'list':
        if (!Array.isArray(value)) return mismatch(path, 'a list', value);
        return mostTelling(
          value.flatMap((item, index) =>
            this.check(item, type.leadingItems?.[index] ?? type.item, childPointer(path, index)),
          ),
        );
      case 'map':
        if (!isJsonObject(value)) return mismatch(path, 'an object', value);
        return mostTelling(
          Object.entries(value).flatMap(([key, entry = null]) =>
            this.check(entry, type.value, childPointer(path, key)),
          ),
        );
      case 'object':
        return isJsonObject(value)
          ? this.#checkObject(value, type, path)
          : mismatch(path, 'an object', value);
      case 'union':
        return this.#checkUnion(value, type, path);
      default:
        return checkScalar(value, type, path);
    }
  }

  #checkObject(object: JsonObject, type: ObjectType, parent: string): Finding[] {
    const findings = type.properties.flatMap(({ name, type: propertyType, required, onlyIn }) => {
      const value = getOwn(object, name);
      if (onlyIn === 'input' || ((value === undefined || value === null) && !required)) return [];
      const path = childPointer(parent, name);
      if (value === undefined || (value === null && !this.#nullIsValue)) {
        return [fault(path, `The reply has no value for ${quote(name)}, which is required.`)];
      }
      return this.check(value, propertyType, path);
    });
    return mostTelling(findings);
  }

  #checkUnion(value: JsonValue, type: UnionType, path: string): Finding[] {
    const earlier = this.#unionFindings.get(path) ?? new Map<DataType[], Finding[]>();
    const known = earlier.get(type.options);
    if (known) return known;
    const attempts = optionsFor(value, type, this.#types).map((option) =>
      this.check(value, option, path),
    );
    const findings =
      attempts.find((attempt) => !hasError(attempt)) ??
      attempts.find((attempt) => attempt.every((finding) => finding.path !== path)) ??
      mismatch(path, type.options.map(({ label }) => label).join(' or '), value);
    this.#unionFindings.set(path, earlier.set(type.options, findings));
    return findings;
  }
}

function checkScalar(value: JsonValue, type: ScalarType, path: string): Finding[] {
  const outcome = convertScalar(value, type);
  if ('expected' in outcome) return mismatch(path, outcome.expected, value);
  // JSON Schema counts 3.0 as an integer; Java never writes one so.
  const isSchemaInteger = type.kind === 'integer' && !type.bits && isJsonNumber(value);
  return outcome.converted && !isSchemaInteger && !isQuoted(type)
    ? mismatch(path, describe(outcome.value), value)
    : [];
}
