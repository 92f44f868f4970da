import type { Contract } from '../../contract/contract.ts';
import type { JsonObject } from '../../json/value.ts';
import { providerFunctions } from '../functions.ts';
import type { ProviderFunction } from '../functions.ts';
import { jsonText } from '../json-text.ts';
import type { NoteList, Notes } from '../notes.ts';
import { placeInSchema } from '../places.ts';
import { toStrictSchema } from '../strict/strict-schema.ts';
import { OPENAI_RULES } from './openai.ts';

export function writeOpenAiStrict(contract: Contract, notes: Notes): string {
  return jsonText(
    providerFunctions(contract, { ...OPENAI_RULES, members: ['strict'] }, notes).map(
      (declared) => ({
        type: 'function',
        function: strictFunction(declared, notes.losses),
      }),
    ),
  );
}

function strictFunction(
  { name, description, parameters, operation }: ProviderFunction,
  losses: NoteList,
): JsonObject {
  const { schema, obstacles, changes } = toStrictSchema(parameters);
  for (const { what, pointer } of obstacles) {
    losses.add(
      `Strict mode cannot express ${what}, so the function has "strict": false.`,
      placeInSchema(operation, pointer),
    );
  }
  if (obstacles.length > 0) return { name, description, parameters, strict: false };
  for (const { what, pointer } of changes) losses.add(what, placeInSchema(operation, pointer));
  return { name, description, parameters: schema, strict: true };
}
