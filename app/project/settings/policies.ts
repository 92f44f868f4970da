import type { Contract, Operation } from '../../contract/contract.ts';
import { resolveType } from '../../contract/data-type.ts';
import type { DataType, TypeTable } from '../../contract/data-type.ts';
import { functionsOf } from '../../contract/functions.ts';
import { pointerKeys } from '../../json/pointer.ts';
import type { SettingsFile } from './file.ts';

/** Puts each grounding policy on its operation, and warns of those that name nothing. */
export function applyPolicies(contract: Contract, file: SettingsFile): Contract {
  const policies = new Map(Object.entries(file.settings.grounding ?? {}));
  for (const [name, byPointer] of policies) {
    const input = functionsOf(contract).get(name)?.operation.input;
    if (!input) {
      file.report('warning', ['grounding', name], `The project has no function ${name}.`);
      continue;
    }
    for (const pointer of Object.keys(byPointer)) {
      if (canHold(input, pointerKeys(pointer), contract.types)) continue;
      file.report('warning', ['grounding', name, pointer], `${name} has no property ${pointer}.`);
    }
  }

  function withPolicies(operation: Operation): Operation {
    const own = policies.get(operation.functionName);
    if (!own) return operation;
    return { ...operation, propertyPolicies: { ...operation.propertyPolicies, ...own } };
  }
  const toolClasses = contract.toolClasses.map((toolClass) => ({
    ...toolClass,
    operations: toolClass.operations.map(withPolicies),
  }));
  return { ...contract, toolClasses };
}

function canHold(input: DataType, keys: string[], types: TypeTable): boolean {
  const childrenOf = (type: DataType, key: string, seen: Set<DataType>): DataType[] => {
    if (seen.has(type)) return [];
    seen.add(type);
    const resolved = resolveType(type, types);
    switch (resolved.kind) {
      case 'any':
        return [resolved];
      case 'list':
        return /^(\*|\d+)$/.test(key) ? [resolved.item, ...(resolved.leadingItems ?? [])] : [];
      case 'map':
        return [resolved.value];
      case 'union':
        return resolved.options.flatMap((option) => childrenOf(option, key, seen));
      case 'object': {
        const named = resolved.properties.filter(({ name }) => key === '*' || name === key);
        const isOpen = resolved.additional && resolved.properties.length === 0;
        return isOpen ? [resolved.additional ?? resolved] : named.map((property) => property.type);
      }
      default:
        return [];
    }
  };

  let reached = [input];
  for (const key of keys) {
    const seen = new Set<DataType>();
    reached = reached.flatMap((type) => childrenOf(type, key, seen));
  }
  return reached.length > 0;
}
