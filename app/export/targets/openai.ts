import type { Contract } from '../../contract/contract.ts';
import { providerFunctions } from '../functions.ts';
import type { ProviderRules } from '../functions.ts';
import { jsonText } from '../json-text.ts';
import type { Notes } from '../notes.ts';

export const OPENAI_RULES: ProviderRules = {
  name: /^[\w-]{1,64}$/,
  nameRule: 'OpenAI refuses a function name unless it is 1 to 64 of A-Z, a-z, 0-9, _ and -.',
};

export function writeOpenAi(contract: Contract, notes: Notes): string {
  return jsonText(
    providerFunctions(contract, OPENAI_RULES, notes).map(
      ({ name, description, parameters, toolClass }) => ({
        type: 'function',
        // Configure's `toOpenAIFunctions` leaves `strict` out, which means the same.
        function: {
          name,
          description,
          parameters,
          strict: toolClass.source === 'profile' ? undefined : false,
        },
      }),
    ),
  );
}
