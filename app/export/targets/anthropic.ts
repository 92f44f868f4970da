import type { Contract } from '../../contract/contract.ts';
import { PROVIDER_MEMBERS } from '../../schema/other-members.ts';
import { isRecursive } from '../../schema/references.ts';
import { propertiesWithin } from '../../schema/type-graph.ts';
import { providerFunctions } from '../functions.ts';
import type { ProviderFunction, ProviderRules } from '../functions.ts';
import { jsonText } from '../json-text.ts';
import type { Notes } from '../notes.ts';
import { placeOf } from '../places.ts';

const RULES: ProviderRules = {
  name: /^[\w-]{1,128}$/,
  nameRule: 'Anthropic refuses a function name unless it is 1 to 128 of A-Z, a-z, 0-9, _ and -.',
  members: PROVIDER_MEMBERS.anthropic,
};

const PROPERTY_NAME = /^[\w.-]{1,64}$/;
const PROPERTY_NAME_RULE =
  'Anthropic refuses a property name unless it is 1 to 64 of A-Z, a-z, 0-9, _, . and -.';

export function writeAnthropic(contract: Contract, notes: Notes): string {
  const functions = providerFunctions(contract, RULES, notes);
  for (const declared of functions) checkParameters(declared, notes);
  return jsonText(
    functions.map(({ name, description, parameters, members }) => ({
      name,
      description,
      input_schema: parameters,
      ...members,
    })),
  );
}

function checkParameters(
  { name, operation, types, parameters }: ProviderFunction,
  { losses, refusals }: Notes,
): void {
  for (const { property, path } of propertiesWithin(operation.input, types, 'input')) {
    if (PROPERTY_NAME.test(property.name)) continue;
    refusals.add(PROPERTY_NAME_RULE, {
      name: `${name}.${path}`,
      location: property.location ?? operation.location,
    });
  }
  if (isRecursive(parameters))
    losses.add(
      'A recursive input works as exported, but not with "strict": true.',
      placeOf(operation),
    );
}
