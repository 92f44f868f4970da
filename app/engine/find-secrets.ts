import { parseTree } from 'jsonc-parser';
import type { Node } from 'jsonc-parser';
import { callableFunctionsOf } from '../contract/built-in-functions.ts';
import type { Contract } from '../contract/contract.ts';
import { resolveType } from '../contract/data-type.ts';
import type { DataType, Property, ResolvedType, TypeTable } from '../contract/data-type.ts';
import { bareName, nearestName } from '../contract/nearest.ts';
import { reachableTypes } from '../contract/reachable-types.ts';
import type { ConversationEvent } from '../conversation/conversation.ts';
import { isSecretReference } from './secret-reference.ts';

/** Plain secret values, each with its property's name. */
type Found = Map<string, string>;

/**
 * Finds the values of secret properties. A refused call holds real secrets too, so this reads
 * broken JSON, misspelt names and misplaced properties as well as it can.
 */
export function findSecrets(contract: Contract, events: ConversationEvent[]): Found {
  const found: Found = new Map();
  if (!declaresSecrets(contract)) return found;
  const { types, objects } = contract;
  const functions = callableFunctionsOf(contract);

  function search(
    text: string | undefined,
    type: DataType | undefined,
    isFromModel: boolean,
  ): void {
    if (text === undefined || !type) return;
    const secrets = secretPropertiesOf(type, types);
    if (secrets.length > 0) searchText(type, { text, types, secrets, isFromModel, found });
  }

  for (const event of events) {
    if (event.kind === 'record')
      search(event.values, objects.find(({ name }) => name === event.object)?.type, false);
    if (event.kind !== 'call') continue;
    const target =
      functions.get(event.function) ??
      functions.get(nearestName(event.function, functions.keys()) ?? '');
    search(event.arguments, target?.operation.input, true);
    search(event.result?.text, target?.operation.output, false);
  }
  return found;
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
      const property =
        type.kind === 'map' ? undefined : propertyNamed(String(key?.value), type, search);
      collect(
        member,
        property?.type ?? contentOf(type),
        secretName ?? (property?.secret && property.name),
        search,
      );
    }
  }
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

const secretsByContract = new WeakMap<Contract, boolean>();

function declaresSecrets(contract: Contract): boolean {
  let declares = secretsByContract.get(contract);
  if (declares === undefined) {
    const operations = contract.toolClasses.flatMap((toolClass) => toolClass.operations);
    const roots = [
      ...operations.flatMap(({ input, output }) => [input, output ?? input]),
      ...contract.objects.map(({ type }) => type),
    ];
    declares = roots.some((type) => secretPropertiesOf(type, contract.types).length > 0);
    secretsByContract.set(contract, declares);
  }
  return declares;
}

// By table first: a reference can stay the same object while an edit changes its target.
const secretsByTable = new WeakMap<TypeTable, Map<DataType, Property[]>>();

function secretPropertiesOf(root: DataType, types: TypeTable): Property[] {
  const byType = secretsByTable.get(types) ?? new Map<DataType, Property[]>();
  let secrets = byType.get(root);
  if (!secrets) {
    secrets = reachableTypes(root, types).flatMap((type) =>
      type.kind === 'object' ? type.properties.filter(({ secret }) => secret) : [],
    );
    secretsByTable.set(types, byType.set(root, secrets));
  }
  return secrets;
}
