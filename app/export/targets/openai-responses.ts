import type { Contract } from '../../contract/contract.ts';
import { outputSchemaOf } from '../../schema/to-schema.ts';
import { providerFunctions } from '../functions.ts';
import { jsonText } from '../json-text.ts';
import type { Notes } from '../notes.ts';
import { OPENAI_RULES } from './openai.ts';

export function writeOpenAiResponses(contract: Contract, notes: Notes): string {
  const functions = providerFunctions(contract, { ...OPENAI_RULES, keepsReplyTypes: true }, notes);
  return jsonText(
    functions.map(({ name, description, parameters, operation, types }) => ({
      type: 'function',
      name,
      description,
      parameters,
      // Without the flag this API tries strict mode, which makes every optional property required.
      strict: false,
      output_schema: outputSchemaOf(operation, types),
    })),
  );
}
