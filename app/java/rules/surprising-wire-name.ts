import { annotationOf } from '../syntax/queries.ts';
import type { BeanProperty } from '../types/bean.ts';
import { jackson2NameOf } from '../types/naming.ts';
import type { Rule } from './rule.ts';
import { importEdits, prefixEdit, stringLiteral } from './support/fixes.ts';

export const surprisingWireName: Rule = {
  id: 'surprising-wire-name',
  severity: 'warning',
  summary: "A property's name on the wire should be evident from its field.",
  *check({ notes }) {
    for (const [property, member] of notes.origins) {
      const message = surpriseOf(member, property.name);
      const { file } = member.owner;
      if (!message || annotationOf(member, 'JsonProperty', 'JsonGetter', 'JsonSetter')) continue;
      const annotation = `@JsonProperty(${stringLiteral(property.name)})`;
      yield {
        at: member.member.location,
        message: `${message} Name it with @JsonProperty.`,
        fix: {
          title: `Add ${annotation}`,
          edits: [
            ...importEdits('com.fasterxml.jackson.annotation.JsonProperty', file),
            prefixEdit(member.member, annotation, file),
          ],
        },
      };
    }
  },
};

function surpriseOf(member: BeanProperty, wireName: string): string | undefined {
  const { field, name, getterName } = member;
  if (!field || !getterName) return undefined;
  if (name !== field.name) {
    return `Jackson names a property after its getter, so ${field.name} is "${wireName}" on the wire, while the model reads the source.`;
  }
  const legacy = jackson2NameOf(member);
  if (legacy === name) return undefined;
  return `Jackson 2 takes "${legacy}" from ${getterName}() and Jackson 3 "${name}", and each drops the other name.`;
}
