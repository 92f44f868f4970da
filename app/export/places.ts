import type { Operation } from '../contract/contract.ts';
import { pointerKeys } from '../json/pointer.ts';
import type { Place } from './notes.ts';

export function placeOf({ functionName, location }: Operation): Place {
  return { name: functionName, location };
}

/** Names a schema by the properties and definitions on the way to it: `/properties/lines/items/properties/sku` is `lines.sku`. */
export function placeInSchema({ functionName, location }: Operation, pointer: string): Place {
  const names = Array.from(
    pointer.matchAll(/\/(?:properties|\$defs|definitions)(\/[^/]*)/g),
    ([, key = '']) => pointerKeys(key),
  );
  return { name: [functionName, ...names.flat()].join('.'), location };
}
