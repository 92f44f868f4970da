import { endOf } from '../syntax/ranges.ts';
import { SYNTAX_RULE, type Rule } from './rule.ts';
import { replacement } from './support/fixes.ts';

export const syntaxError: Rule = {
  id: SYNTAX_RULE,
  severity: 'error',
  summary: 'A file must be valid Java.',
  *check({ files }) {
    for (const { message, location, missing } of files.flatMap((file) => file.syntaxErrors)) {
      // Where a bracket belongs is the parser's guess; where a semicolon does is plain.
      const fix = missing === ';' ? replacement('Add ";"', endOf(location), ';') : undefined;
      yield { at: location, message, fix };
    }
  },
};
