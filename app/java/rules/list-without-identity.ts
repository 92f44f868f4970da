import { resolveType } from '../../contract/data-type.ts';
import type { Rule } from './rule.ts';

export const listWithoutIdentity: Rule = {
  id: 'list-without-identity',
  severity: 'warning',
  summary: 'A `List` object should have an `Identity` field.',
  *check({ objects, contract }) {
    for (const { object, declaration } of objects) {
      const type = resolveType(object.type, contract.types);
      if (
        !object.kind.endsWith('LIST') ||
        type.kind !== 'object' ||
        type.properties.some(({ identity }) => identity)
      )
        continue;
      yield {
        at: declaration.location,
        message: `${object.name} has no @Confiqure.Identity field, so nothing stops the chat from saving one record twice.`,
      };
    }
  },
};
