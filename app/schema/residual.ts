import { createRequire } from 'node:module';
import type { Ajv2020, ErrorObject, ValidateFunction } from 'ajv/dist/2020.js';
import type { FormatsPlugin } from 'ajv-formats';
import { childPointer } from '../json/pointer.ts';
import { stringifyJson } from '../json/value.ts';
import type { JsonValue } from '../json/value.ts';
import { messageOf } from '../user-error.ts';

export interface SchemaFault {
  /** A JSON Pointer within the checked value. */
  path: string;
  /** Reads on from the value's name: `must match format "email"`. */
  message: string;
}

const MAX_KEPT_VALIDATORS = 1000;
const validators = new Map<string, ValidateFunction | Error>();
let ajv: Ajv2020 | undefined;

/** Checks a value against the text of a `schema` constraint. Ajv loads on the first call. */
export function checkAgainstSchema(schemaText: string, value: JsonValue): SchemaFault[] {
  const validate = validatorFor(schemaText);
  if (validate instanceof Error) {
    return [
      { path: '', message: `cannot be checked, because its schema is broken: ${validate.message}` },
    ];
  }
  // Ajv knows only doubles.
  if (validate(JSON.parse(stringifyJson(value)))) return [];
  const faults = withoutOptionErrors(validate.errors ?? []).map(faultOf);
  return [...new Map(faults.map((fault) => [`${fault.path} ${fault.message}`, fault])).values()];
}

function validatorFor(schemaText: string): ValidateFunction | Error {
  let validate = validators.get(schemaText);
  if (!validate) {
    if (validators.size === MAX_KEPT_VALIDATORS) {
      validators.clear();
      ajv = undefined;
    }
    validate = compile((ajv ??= loadAjv()), schemaText);
    validators.set(schemaText, validate);
  }
  return validate;
}

function compile(compiler: Ajv2020, schemaText: string): ValidateFunction | Error {
  try {
    return compiler.compile({ ...(JSON.parse(schemaText) as object), $async: false });
  } catch (error) {
    return new Error(messageOf(error));
  }
}

function loadAjv(): Ajv2020 {
  const load = createRequire(import.meta.url);
  const library = load('ajv/dist/2020.js') as { Ajv2020: typeof Ajv2020 };
  const addFormats = load('ajv-formats') as FormatsPlugin;
  const compiler = new library.Ajv2020({
    strict: false,
    allErrors: true,
    ownProperties: true,
    validateSchema: false,
    meta: false,
    logger: false,
    multipleOfPrecision: 9,
    code: { regExp: Object.assign(lenientRegExp, { code: 'lenientRegExp' }) },
  });
  addFormats(compiler);
  return compiler;
}

/** Unicode mode refuses needless escapes such as `\_`, which other languages allow. */
function lenientRegExp(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}

/** Ajv lists why each option failed, and then that the choice did. The choice's error gets those reasons. */
function withoutOptionErrors(errors: ErrorObject[]): ErrorObject[] {
  const kept: ErrorObject[] = [];
  for (const error of errors) {
    if (error.keyword === 'if') continue;
    const isWithin = ({ schemaPath, instancePath }: ErrorObject): boolean =>
      instancePath.startsWith(error.instancePath) &&
      (schemaPath.startsWith(`${error.schemaPath}/`) || schemaPath.startsWith('#/$defs/'));
    const isChoice = ['anyOf', 'oneOf', 'contains', 'propertyNames'].includes(error.keyword);
    const reasons = isChoice
      ? kept.splice(kept.findLastIndex((earlier) => !isWithin(earlier)) + 1)
      : [];
    kept.push(
      reasons.length > 0 && !error.params.passingSchemas ? withReasons(error, reasons) : error,
    );
  }
  return kept;
}

function withReasons(error: ErrorObject, reasons: ErrorObject[]): ErrorObject {
  const texts = reasons.map(({ instancePath, message = '' }) =>
    `${instancePath.slice(error.instancePath.length)} ${message}`.trim(),
  );
  return { ...error, message: `${error.message} (${[...new Set(texts)].slice(0, 4).join('; ')})` };
}

function faultOf({
  instancePath,
  keyword,
  params,
  message = 'is not valid',
}: ErrorObject): SchemaFault {
  const undeclared: unknown = params.additionalProperty ?? params.unevaluatedProperty;
  if (typeof undeclared === 'string')
    return {
      path: childPointer(instancePath, undeclared),
      message: 'is not a property that the schema allows',
    };
  if (params.passingSchemas)
    return {
      path: instancePath,
      message: 'fits more than one option of a "oneOf", which allows only one',
    };
  const isForbidden = keyword === 'not' || keyword === 'false schema';
  return {
    path: instancePath,
    message: isForbidden ? 'is a value that the schema rules out' : message,
  };
}
