import type { DataType, EnumType } from '../../contract/data-type.ts';
import { evaluate, inScope } from '../names/annotation-values.ts';
import type {
  EnumConstant,
  Expression,
  Method,
  TypeDeclaration,
  Variable,
} from '../syntax/model.ts';
import { annotationOf, argumentOf, symbolOf } from '../syntax/queries.ts';
import { unlessEmpty } from './guards.ts';
import { lombokConstructors, lombokGetterName } from './lombok.ts';
import type { Reading } from './reading.ts';

type WireValue = EnumType['values'][number];

/** Undefined when `@JsonValue` computes the values in a way that only running it would tell. */
export function readEnum(
  type: TypeDeclaration,
  jsonValue: Method | Variable | undefined,
  reading: Reading,
): DataType | undefined {
  const shape = symbolOf(argumentOf(annotationOf(type, 'JsonFormat'), 'shape'));
  const values: WireValue[] = [];
  const aliases: [string, string][] = [];
  for (const [ordinal, constant] of type.constants.entries()) {
    const annotated = { annotations: inScope(constant.annotations, type) };
    const named = reading.values.text(annotationOf(annotated, 'JsonProperty')) ?? constant.name;
    const plain = shape?.startsWith('NUMBER') ? ordinal : named;
    const value = jsonValue ? memberValue(jsonValue, { type, constant, reading, depth: 0 }) : plain;
    if (value === undefined) return undefined;
    if (!values.includes(value)) values.push(value);
    for (const alias of reading.values.texts(annotationOf(annotated, 'JsonAlias'))) {
      aliases.push([alias, String(value)]);
    }
  }
  return { kind: 'enum', label: type.name, values, aliases: unlessEmpty(aliases) };
}

interface Instance {
  type: TypeDeclaration;
  constant: EnumConstant;
  reading: Reading;
  /** How many members deep the evaluation is, since methods may call each other in a circle. */
  depth: number;
}

const MAX_DEPTH = 10;

function memberValue(member: Method | Variable, outer: Instance): WireValue | undefined {
  const instance = { ...outer, depth: outer.depth + 1 };
  if (instance.depth > MAX_DEPTH) return undefined;
  if ('type' in member) return valueOf(argumentFor(member, instance), instance);
  const field = instance.type.fields.find(
    (each) => lombokGetterName(each, instance.type) === member.name,
  );
  const own = instance.type.methods.find(({ name }) => name === member.name) ?? member;
  return !own.returned && field ? memberValue(field, instance) : valueOf(own.returned, instance);
}

/** The argument of a constant that its constructor stores in a field. */
function argumentFor(field: Variable, { type, constant }: Instance): Expression | undefined {
  const written = type.constructors.map(({ parameters, assignments }) =>
    parameters.map(({ name }) => assignments.find(({ parameter }) => parameter === name)?.field),
  );
  const generated = lombokConstructors(type).map((fields) => fields.map(({ name }) => name));
  const stored = [...written, ...generated].find(
    (fields) => fields.length === constant.arguments.length,
  );
  return constant.arguments[stored?.indexOf(field.name) ?? -1];
}

function valueOf(expression: Expression | undefined, instance: Instance): WireValue | undefined {
  const { type, constant, reading } = instance;
  if (expression?.kind === 'call') return callValue(expression, instance);
  if (expression?.kind === 'name') {
    if (expression.name === 'this') return constant.name;
    const field = type.fields.find(
      ({ name, initializer }) => name === expression.name && !initializer,
    );
    if (field) return memberValue(field, instance);
  }
  const value = evaluate(expression, type, reading.resolver);
  return value?.kind === 'number' ? Number(value.value) : value?.value;
}

function callValue(
  { target, method, arguments: callArguments }: Expression & { kind: 'call' },
  instance: Instance,
): WireValue | undefined {
  const { type, constant } = instance;
  if (!target || target.text === 'this') {
    const own = type.methods.find(({ name, parameters }) => name === method && !parameters.length);
    const member = own ?? type.fields.find((field) => lombokGetterName(field, type) === method);
    if (member) return memberValue(member, instance);
    if (method === 'ordinal') return type.constants.indexOf(constant);
    return method === 'name' || method === 'toString' ? constant.name : undefined;
  }
  const isValueOf = target.text === 'String' && method === 'valueOf';
  const text = valueOf(isValueOf ? callArguments[0] : target, instance)?.toString();
  if (isValueOf || method === 'toString') return text;
  if (method === 'toLowerCase') return text?.toLowerCase();
  if (method === 'toUpperCase') return text?.toUpperCase();
  const [from, to] = callArguments.map((argument) => valueOf(argument, instance));
  if (method !== 'replace' || typeof from !== 'string' || typeof to !== 'string') return undefined;
  return text?.split(from).join(to);
}
