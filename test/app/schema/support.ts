import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import type { Contract } from '../../../app/contract/contract.ts';
import { functionsOf } from '../../../app/contract/functions.ts';
import { readArguments } from '../../../app/engine/arguments.ts';
import { stringifyJson } from '../../../app/json/value.ts';
import { readToolList } from '../../../app/schema/tool-list.ts';

/** A contract of the one function `act`. */
export function contractOf(input: unknown, output?: unknown) {
  return readToolList(
    JSON.stringify([{ name: 'act', inputSchema: input, outputSchema: output }]),
    'tools.json',
  );
}

/** An input with the one required property `value`. */
export function holding(value: unknown, rest = {}) {
  return { type: 'object', properties: { value }, required: ['value'], ...rest };
}

/** What the engine makes of arguments for the contract's first function. */
export function judge(contract: Contract, args: unknown) {
  const [target] = functionsOf(contract).values();
  const { walk, canonical } = readArguments(
    typeof args === 'string' ? args : JSON.stringify(args),
    target!,
  );
  const errors = walk.findings
    .filter(({ severity }) => severity === 'error')
    .map(({ code, path }) => `${code} ${path}`.trim());
  return {
    errors,
    findings: walk.findings,
    body: errors.length === 0 ? stringifyJson(canonical!) : undefined,
  };
}

const ajv = addFormats(new Ajv2020({ strict: false, logger: false }));

/** Throws when the schema is not valid 2020-12, or has a reference that leads nowhere. */
export function validatorOf(schema: object) {
  return ajv.compile(schema);
}
