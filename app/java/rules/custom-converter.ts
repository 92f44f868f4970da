import { symbolOf } from '../syntax/queries.ts';
import type { Rule } from './rule.ts';

export const customConverter: Rule = {
  id: 'custom-converter',
  severity: 'warning',
  summary: 'The JSON of a type should follow from its declaration.',
  *check({ notes }) {
    for (const converter of notes.converters) {
      yield {
        at: converter.location,
        message: `The code of ${symbolOf(converter)} decides this JSON, which no reader of the source can know, so its values go unchecked.`,
      };
    }
  },
};
