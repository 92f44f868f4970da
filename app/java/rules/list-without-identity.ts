import { resolveType } from '../../contract/data-type.ts';
import { annotationOf } from '../syntax/queries.ts';
import type { Rule } from './rule.ts';

export const listWithoutIdentity: Rule = {
  id: 'list-without-identity',
  severity: 'warning',
  summary: 'A `List` object should have an `Identity` field.',
  *check({ objects, contract }) {
    for (const { object, declaration } of objects) {
      const type = resolveType(object.type, contract.types);
      if (!object.kind.endsWith('LIST') || type.kind !== 'object') continue;
      if (declaration.fields.some((field) => annotationOf(field, 'Confiqure.Identity'))) continue;
      const unseen = type.properties.find(({ identity }) => identity);
      yield {
        at: declaration.location,
        message: unseen
          ? `The vendor's push looks only at the fields that ${object.name} declares, so it sends no identity field. Declare ${unseen.fieldName ?? unseen.name} here, with @Confiqure.Identity.`
          : `${object.name} has no @Confiqure.Identity field, so nothing stops the chat from saving one record twice.`,
      };
    }
  },
};
