import type { Contract } from '../../contract/contract.ts';
import { functionsOf } from '../../contract/functions.ts';
import { settingsJsonSchema } from '../../project/settings/schema.ts';
import { placesOf } from '../../project/type-walk.ts';
import { pointerOf } from './fields.ts';

/** The settings' schema, with this project's functions and properties for the editor to offer. */
export function settingsSchemaFor(contract: Contract): object {
  const names = Array.from(
    functionsOf(contract),
    ([name, { operation, types }]): [string, string[]] => [
      name,
      placesOf(operation.input, types).map(pointerOf),
    ],
  );
  return settingsJsonSchema(names);
}
