import { isJsonObject, stringifyJson } from '../json/value.ts';
import type { JsonObject, JsonValue } from '../json/value.ts';
import { elementsOf, membersOf, typeNamesOf } from '../schema/subschemas.ts';

/** Declares a schema that `SchemaWriter` wrote. */
export function declarationOf(name: string, schema: JsonObject): string {
  const type = typeOf(schema, '');
  const isInterface = schema.type === 'object';
  return `${commentOf(schema.description, '')}export ${isInterface ? `interface ${name} ${type}` : `type ${name} = ${type};`}`;
}

export function typeOf(schema: JsonValue | undefined, indent: string): string {
  return optionsOf(schema, indent).join(' | ');
}

function optionsOf(schema: JsonValue | undefined, indent: string): string[] {
  if (!isJsonObject(schema)) return ['unknown'];
  if (typeof schema.$ref === 'string') return schema.$ref.split('/').slice(-1);
  const options = [
    ...elementsOf(schema.anyOf).flatMap((option) => optionsOf(option, indent)),
    ...(schema.enum
      ? elementsOf(schema.enum).map(stringifyJson)
      : typeNamesOf(schema).map((name) => plainTypeOf(name, schema, indent))),
  ];
  return options.length > 0 ? options : ['unknown'];
}

function plainTypeOf(name: string, schema: JsonObject, indent: string): string {
  if (name === 'object') return objectTypeOf(schema, indent);
  if (name !== 'array') return name === 'integer' ? 'number' : name;
  const items = optionsOf(schema.items, indent);
  return items.length === 1 ? `${items.join('')}[]` : `(${items.join(' | ')})[]`;
}

function objectTypeOf(schema: JsonObject, outer: string): string {
  const indent = `${outer}  `;
  const members = membersOf(schema.properties).map(([name, property]) => {
    const key = /^[A-Za-z_$][\w$]*$/.test(name) ? name : JSON.stringify(name);
    const mark = elementsOf(schema.required).includes(name) ? '' : '?';
    const comment = commentOf(isJsonObject(property) ? property.description : undefined, indent);
    return `${comment}${indent}${key}${mark}: ${typeOf(property, indent)};`;
  });
  if (schema.additionalProperties) {
    // An index signature must also cover the named members.
    members.push(
      `${indent}[key: string]: ${members.length > 0 ? 'unknown' : typeOf(schema.additionalProperties, indent)};`,
    );
  }
  return members.length === 0 ? '{}' : `{\n${members.join('\n')}\n${outer}}`;
}

/** A doc comment with its line end, which no text can close early. */
export function commentOf(text: JsonValue | undefined, indent: string): string {
  if (typeof text !== 'string' || text === '') return '';
  const lines = text.replaceAll('*/', '*\\/').split(/\r\n?|\n/);
  if (lines.length === 1) return `${indent}/** ${lines.join('')} */\n`;
  return `${indent}/**\n${lines.map((line) => `${indent} * ${line}`.trimEnd()).join('\n')}\n${indent} */\n`;
}
