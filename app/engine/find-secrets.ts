import { parseTree } from 'jsonc-parser';
import type { Node } from 'jsonc-parser';
import type { Contract } from '../contract/contract.ts';
import { resolveType } from '../contract/data-type.ts';
import type { DataType, Property, TypeTable } from '../contract/data-type.ts';
import { functionsOf } from '../contract/functions.ts';
import { bareName, nearestName } from '../contract/nearest.ts';
import { reachableTypes } from '../contract/reachable-types.ts';
import type { ConversationEvent } from '../conversation/conversation.ts';
import { isSecretReference } from './secret-reference.ts';

/**
 * The plain values of secret properties, each with its property's name. A refused call holds real
 * secrets too, so this reads broken JSON and misspelt names as well as it can.
 */
export function findSecrets(contract: Contract, events: ConversationEvent[]): Map<string, string> {
  const found = new Map<string, string>();
  if (!declaresSecrets(contract)) return found;
  const { types, objects } = contract;
  const functions = functionsOf(contract);

  function search(text: string | undefined, type: DataType | undefined): void {
    if (text === undefined || !type || !holdsSecrets(type, types)) return;
    try {
      collect(parseTree(text), text, type, undefined);
    } catch (error) {
      // Nesting this deep overflows the parser's stack. Nothing of the text is kept then.
      if (!(error instanceof RangeError)) throw error;
      found.set(text, 'unreadable');
    }
  }

  function collect(
    node: Node | undefined,
    text: string,
    declared: DataType,
    secretName: string | undefined,
  ): void {
    if (!node) return;
    const type = resolveType(declared, types);
    if (secretName !== undefined && !node.children) {
      const value =
        node.type === 'number'
          ? text.slice(node.offset, node.offset + node.length)
          : (node.value as unknown);
      if (typeof value === 'string' && value.trim() !== '' && !isSecretReference(value))
        found.set(value, secretName);
    } else if (type.kind === 'union') {
      for (const option of type.options) collect(node, text, option, secretName);
    } else if (node.type === 'string') {
      search(node.value as string, declared);
    } else if (node.type === 'array') {
      for (const item of node.children ?? [])
        collect(item, text, type.kind === 'list' ? type.item : type, secretName);
    } else if (node.type === 'object') {
      for (const [key, value] of (node.children ?? []).map(({ children = [] }) => children)) {
        const property =
          type.kind === 'object' ? propertyNamed(String(key?.value), type.properties) : undefined;
        const inner =
          property?.type ??
          (type.kind === 'map' ? type.value : type.kind === 'list' ? type.item : type);
        collect(value, text, inner, secretName ?? (property?.secret && property.name));
      }
    }
  }

  for (const event of events) {
    if (event.kind === 'record')
      search(event.values, objects.find(({ name }) => name === event.object)?.type);
    if (event.kind !== 'call') continue;
    const target =
      functions.get(event.function) ??
      functions.get(nearestName(event.function, functions.keys()) ?? '');
    search(event.arguments, target?.operation.input);
    search(event.result?.text, target?.operation.output);
  }
  return found;
}

function propertyNamed(key: string, properties: Property[]): Property | undefined {
  const spellings = ({ name, aliases = [] }: Property): string[] =>
    [name, ...aliases].map(bareName);
  const exact = properties.find((property) => spellings(property).includes(bareName(key)));
  const nearest = exact
    ? exact.name
    : nearestName(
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
    secretsByContract.set(
      contract,
      (declares = roots.some((type) => holdsSecrets(type, contract.types))),
    );
  }
  return declares;
}

const secretsByType = new WeakMap<DataType, boolean>();

function holdsSecrets(root: DataType, types: TypeTable): boolean {
  let holds = secretsByType.get(root);
  if (holds === undefined) {
    const isSecret = ({ secret }: Property): boolean => secret !== undefined;
    holds = reachableTypes(root, types).some(
      (type) => type.kind === 'object' && type.properties.some(isSecret),
    );
    secretsByType.set(root, holds);
  }
  return holds;
}
