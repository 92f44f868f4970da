import { isPublic } from '../syntax/queries.ts';
import type { BeanProperty } from './bean.ts';

type Rename = (name: string) => string;

/** Jackson starts a word at the first capital of a run, so `userID` and `userId` agree. */
function snakeCase(name: string): string {
  return name
    .replace(/^_/, '')
    .replace(/(?<=[^\p{Lu}_])(?=\p{Lu})/gu, '_')
    .toLowerCase();
}

/** Unlike snake case, this ends a run of capitals before its last: `theURLValue` is `the-url-value`. */
function separated(separator: string): Rename {
  return (name) =>
    name.replace(/(?<=\P{Lu})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\P{Lu})/gu, separator).toLowerCase();
}

const STRATEGIES = new Map<string, Rename>([
  ['snakecase', snakeCase],
  ['uppersnakecase', (name) => snakeCase(name).toUpperCase()],
  ['kebabcase', separated('-')],
  ['lowerdotcase', separated('.')],
  ['lowercamelcase', (name) => name],
  ['propertynaming', (name) => name],
  ['lowercase', (name) => name.toLowerCase()],
  ['uppercamelcase', (name) => name.charAt(0).toUpperCase() + name.slice(1)],
]);

/** Applies a strategy named by its constant (`SNAKE_CASE`) or its class (`SnakeCaseStrategy`). */
export function applyNamingStrategy(strategy: string | undefined, name: string): string {
  return (strategy && STRATEGIES.get(keyOf(strategy))?.(name)) || name;
}

export function isStandardStrategy(strategy: string): boolean {
  return STRATEGIES.has(keyOf(strategy));
}

function keyOf(strategy: string): string {
  return strategy.replace(/^.*[.$]|Strategy$|[-_]/g, '').toLowerCase();
}

/** The property that `getName`, `isName` or `setName` stands for: its leading capitals are lowered. */
export function accessorPropertyName(suffix: string): string {
  const [capitals = ''] = /^\p{Lu}+/u.exec(suffix) ?? [];
  return capitals.toLowerCase() + suffix.slice(capitals.length);
}

/** The name that Jackson 2 takes from a getter, where that is not the field's: `eTag` is `etag`. */
export function jackson2NameOf({ name, field, getterName }: BeanProperty): string {
  if (!field || !getterName || getterName === field.name || isPublic(field)) return name;
  return accessorPropertyName(getterName.replace(/^(get|is)/, ''));
}
