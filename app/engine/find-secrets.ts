import { memoised } from '../contract/memo.ts';
import { parseTree } from 'jsonc-parser';
import type { Node } from 'jsonc-parser';
import { callableFunctionsOf } from '../contract/built-in-functions.ts';
import type { Contract } from '../contract/contract.ts';
import { resolveType } from '../contract/data-type.ts';
import type { DataType, Property, ResolvedType, TypeTable } from '../contract/data-type.ts';
import { bareName, nearestName } from '../contract/nearest.ts';
import { reachableTypes } from '../contract/reachable-types.ts';
import type { ConversationEvent } from '../conversation/conversation.ts';
import { tryParseJson } from '../json/parse.ts';
import { looseMembers } from './loose-members.ts';
import { isSecretReference } from './secret-reference.ts';

/** Plain secret values, each with its property's name. */
type Found = Map<string, string>;

const CREDENTIAL = 'pass(?:word|phrase)|secret|token|(?:api|private|secret)[-_ ]?key|credentials?';
const CREDENTIAL_NAME = new RegExp(`(?:${CREDENTIAL})$`, 'i');
const CREDENTIAL_KEY = new RegExp(String.raw`(?:${CREDENTIAL})\\*"\s*:`, 'i');
const UNDECLARED: DataType = { kind: 'any', label: 'undeclared', unresolved: true };

/**
 * Finds the values of secret properties. A refused call holds real secrets too, so this reads
 * broken JSON, misspelt names and misplaced properties as well as it can. Where a Java declaration
 * is missing, as after a rename or in mid-edit, a property's name decides.
 */
export function findSecrets(contract: Contract, events: ConversationEvent[]): Found {
  const found: Found = new Map();
  const { types, objects } = contract;
  const functions = callableFunctionsOf(contract);
  const allSecrets = secretPropertiesIn(contract);

  function search(text: string | undefined, type: DataType | undefined, isFromModel = false): void {
    if (text === undefined || !type) return;
    const secrets = type === UNDECLARED ? allSecrets : secretPropertiesOf(type, types);
    if (secrets.length > 0 || CREDENTIAL_KEY.test(text))
      searchText(type, { text, types, secrets, isFromModel, found });
  }

  for (const event of events) {
    if (event.kind === 'record')
      search(event.values, objects.find(({ name }) => name === event.object)?.type ?? UNDECLARED);
    if (event.kind !== 'call') continue;
    let target = functions.get(event.function);
    if (!target && isOperationName(event.function)) {
      search(event.arguments, UNDECLARED);
      search(event.result?.text, UNDECLARED);
    }
    if (!target && allSecrets.length > 0)
      target = functions.get(nearestName(event.function, functions.keys()) ?? '');
    if (target?.toolClass.source !== 'java') continue;
    search(event.arguments, target.operation.input, true);
    search(event.result?.text, target.operation.output);
  }
  return found;
}

/** `ToolClass__operation`. */
function isOperationName(name: string): boolean {
  return name.split('__').length === 2;
}

interface Search {
  text: string;
  types: TypeTable;
  /** The secret properties at any depth of the type. */
  secrets: Property[];
  /** A model misspells names. A host's undeclared property is simply another one. */
  isFromModel: boolean;
  found: Found;
}

function searchText(type: DataType, search: Search): void {
  try {
    collect(parseTree(search.text), type, undefined, search);
  } catch (error) {
    // Nesting this deep overflows the parser's stack, so the whole text counts as a secret.
    if (!(error instanceof RangeError)) throw error;
    search.found.set(search.text, 'unreadable');
  }
  const isProse = resolveType(type, search.types).kind === 'string';
  if (search.isFromModel && !isProse && tryParseJson(search.text) === undefined)
    searchLoosely(search);
}

function searchLoosely({ text, secrets, found }: Search): void {
  const names = new Map(
    secrets.flatMap(({ name, aliases = [] }) =>
      [name, ...aliases].map((spelling) => [bareName(spelling), name]),
    ),
  );
  for (const [value, key] of looseMembers(text, (name) => names.has(bareName(name))))
    if (value.trim() !== '' && !isSecretReference(value))
      found.set(value, names.get(bareName(key)) ?? key);
}

function collect(
  node: Node | undefined,
  declared: DataType,
  secretName: string | undefined,
  search: Search,
): void {
  if (!node) return;
  const type = resolveType(declared, search.types);
  const value: unknown =
    node.type === 'number' ? search.text.slice(node.offset, node.offset + node.length) : node.value;
  if (secretName !== undefined && typeof value === 'string') {
    if (value.trim() !== '' && !isSecretReference(value)) search.found.set(value, secretName);
  } else if (type.kind === 'union') {
    for (const option of type.options) collect(node, option, secretName, search);
  } else if (typeof value === 'string' && /^\s*[[{]/.test(value)) {
    searchText(type, { ...search, text: value });
  } else if (node.type === 'array') {
    for (const item of node.children ?? []) collect(item, contentOf(type), secretName, search);
  } else if (node.type === 'object') {
    for (const [key, member] of (node.children ?? []).map(({ children = [] }) => children)) {
      const name = String(key?.value);
      const property = type.kind === 'map' ? undefined : propertyNamed(name, type, search);
      const isGuessed = !property && member?.type === 'string' && mayBeSecret(name, type, search);
      const ownName = isGuessed ? name : property?.secret && property.name;
      collect(member, property?.type ?? contentOf(type), secretName ?? ownName, search);
    }
  }
}

/** For a property that its parent's type does not declare. */
function mayBeSecret(name: string, parent: ResolvedType, { isFromModel }: Search): boolean {
  const mayLackDeclaration =
    parent.kind === 'any' ? parent.unresolved === true : parent.kind === 'object' && isFromModel;
  return mayLackDeclaration && CREDENTIAL_NAME.test(name);
}

function contentOf(type: ResolvedType): DataType {
  if (type.kind === 'list') return type.item;
  return type.kind === 'map' ? type.value : type;
}

function propertyNamed(
  key: string,
  type: ResolvedType,
  { secrets, isFromModel }: Search,
): Property | undefined {
  const properties = [...(type.kind === 'object' ? type.properties : []), ...secrets];
  const named = properties.find(({ name, aliases = [] }) =>
    [name, ...aliases].map(bareName).includes(bareName(key)),
  );
  if (named || !isFromModel) return named;
  const nearest = nearestName(
    key,
    properties.map(({ name }) => name),
  );
  return properties.find(({ name }) => name === nearest);
}

const secretPropertiesIn = memoised((contract: Contract): Property[] => {
  const operations = contract.toolClasses.flatMap((toolClass) => toolClass.operations);
  const roots = [
    ...operations.flatMap(({ input, output }) => [input, output ?? input]),
    ...contract.objects.map(({ type }) => type),
  ];
  return [...new Set(roots.flatMap((type) => secretPropertiesOf(type, contract.types)))];
});

// By table first: a reference can stay the same object while an edit changes its target.
const secretsByTable = memoised((types: TypeTable) =>
  memoised((root: DataType) =>
    reachableTypes(root, types).flatMap((type) =>
      type.kind === 'object' ? type.properties.filter(({ secret }) => secret) : [],
    ),
  ),
);

function secretPropertiesOf(root: DataType, types: TypeTable): Property[] {
  return secretsByTable(types)(root);
}
