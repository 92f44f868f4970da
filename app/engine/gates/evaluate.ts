import { getOwn, isJsonObject, stringifyJson } from '../../json/value.ts';
import type { JsonValue } from '../../json/value.ts';
import { compareDecimals, parseDecimal } from '../decimal.ts';
import type { GateTrace } from '../trace.ts';
import { comparisonsOf, parsePredicate, PredicateError } from './predicate.ts';
import type { Comparison, Operand, Operator, Predicate } from './predicate.ts';

export interface GateReading {
  isOpen: boolean;
  operands: GateTrace['operands'];
  /** Why the predicate does not parse. Such a gate stays closed. */
  fault?: string;
}

/** Reads a predicate against a record's values, in which an unset field is null. */
export function readGate(requires: string, record: JsonValue): GateReading {
  let predicate: Predicate;
  try {
    predicate = parsePredicate(requires);
  } catch (error) {
    if (error instanceof PredicateError)
      return { isOpen: false, operands: [], fault: error.message };
    throw error;
  }
  const operands = comparisonsOf(predicate).flatMap(({ left, right }) => [left, ...right]);
  const paths = new Set(
    operands.flatMap((operand) => (operand.kind === 'path' ? [operand.path] : [])),
  );
  return {
    isOpen: holds(predicate, record),
    operands: Array.from(paths, (path) => ({ path, value: stringifyJson(valueAt(path, record)) })),
  };
}

function holds(predicate: Predicate, record: JsonValue): boolean {
  switch (predicate.kind) {
    case 'or':
      return predicate.terms.some((term) => holds(term, record));
    case 'and':
      return predicate.terms.every((term) => holds(term, record));
    case 'not':
      return !holds(predicate.term, record);
    case 'comparison':
      return comparisonHolds(predicate, record);
  }
}

function comparisonHolds({ left, operator, right }: Comparison, record: JsonValue): boolean {
  return right.some((other) => {
    const [a, b] = [valueOf(left, record), valueOf(other, record)];
    const test = operator === 'in' ? '==' : operator;
    if (isNullLiteral(left) || isNullLiteral(other)) return test === (a === b ? '==' : '!=');
    return a !== null && b !== null && compare(textOf(a), test, textOf(b));
  });
}

export function compare(left: string, operator: Operator, right: string): boolean {
  const [a, b] = [parseDecimal(left), parseDecimal(right)];
  if (!a || !b) return operator === (left === right ? '==' : '!=');
  const order = compareDecimals(a, b);
  return {
    '==': order === 0,
    '!=': order !== 0,
    '<': order < 0,
    '<=': order <= 0,
    '>': order > 0,
    '>=': order >= 0,
  }[operator];
}

function isNullLiteral(operand: Operand): boolean {
  return operand.kind === 'literal' && operand.value === null;
}

export function textOf(value: JsonValue): string {
  return typeof value === 'string' ? value : stringifyJson(value);
}

function valueOf(operand: Operand, record: JsonValue): JsonValue {
  return operand.kind === 'literal' ? operand.value : valueAt(operand.path, record);
}

function valueAt(path: string, record: JsonValue): JsonValue {
  return path
    .split('.')
    .reduce(
      (value: JsonValue, key) => (isJsonObject(value) ? (getOwn(value, key) ?? null) : null),
      record,
    );
}
