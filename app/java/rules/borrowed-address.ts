import { argumentOf } from '../syntax/queries.ts';
import type { Rule } from './rule.ts';
import { replacement, stringLiteral } from './support/fixes.ts';

/** The vendor's search, which also sees comments. */
const ANY_END = /@[\w.]*\b(?:Setting|List)\s*\(\s*end\s*=\s*"([^"]*)"/;

export const borrowedAddress: Rule = {
  id: 'borrowed-address',
  severity: 'warning',
  summary: 'An object should state its `end` when other text in its file has one.',
  *check({ objects }) {
    for (const { annotation, declaration, object } of objects) {
      if (argumentOf(annotation, 'end') || object.kind === 'FACTS') continue;
      const borrowed = ANY_END.exec(declaration.file.text)?.[1];
      if (!borrowed || borrowed === object.address) continue;
      yield {
        at: annotation.location,
        message: `${object.name} has no end, so the vendor's push takes "${borrowed}" from elsewhere in this file instead of "${object.address}".`,
        fix: replacement(
          `State "${object.address}"`,
          annotation.location,
          `@${annotation.writtenName}(end = ${stringLiteral(object.address)})`,
        ),
      };
    }
  },
};
