import type { DataType, HostCheck, ResolvedType, TypeTable } from '../../contract/data-type.ts';
import type { SourceLocation } from '../../contract/location.ts';
import { stringifyJson } from '../../json/value.ts';
import type { JsonValue } from '../../json/value.ts';
import type { ArgumentTrace, Finding, FindingCode } from '../trace.ts';

/** What a conversion gathers on its way through the arguments. */
export interface Walk {
  types: TypeTable;
  /** A JSON Schema can make null a value. In Java arguments null only ever means absent. */
  nullIsValue: boolean;
  findings: Finding[];
  leaves: Leaf[];
  checks: DueCheck[];
}

/** Where a value stands in the arguments. */
export interface Place {
  path: string;
  /** The nearest property's name, which list elements and map values share. */
  name: string;
  depth: number;
  location?: SourceLocation;
  isKey?: boolean;
  isSecret?: boolean;
}

/** An inspector row, with what grounding needs to know about it. */
export interface Leaf {
  row: ArgumentTrace;
  name: string;
  /** Absent when the value was refused or left out. */
  kept?: { value: JsonValue; type: ResolvedType };
}

/** A host check that a converted value still has to pass. */
export interface DueCheck {
  check: HostCheck;
  path: string;
  /** The `field` of the check's request. */
  field: string;
  type: DataType;
}

/** Returns the canonical value, or undefined when the value or a part of it was refused. */
export type Convert = (
  value: JsonValue,
  type: DataType,
  place: Place,
  walk: Walk,
) => JsonValue | undefined;

export function newWalk(types: TypeTable, nullIsValue: boolean): Walk {
  return { types, nullIsValue, findings: [], leaves: [], checks: [] };
}

export function addLeaf(
  walk: Walk,
  place: Place,
  sent: JsonValue | undefined,
  declared: DataType | undefined,
  kept?: Leaf['kept'],
): void {
  const sentText = sent === undefined ? undefined : stringifyJson(sent);
  const row: ArgumentTrace = {
    path: place.path,
    isKey: place.isKey,
    sent: sentText,
    type: declared?.label,
    location: kept?.type.location ?? place.location,
    canonical: kept && (kept.value === sent ? sentText : stringifyJson(kept.value)),
    grounding: 'skipped',
  };
  walk.leaves.push({ row, name: place.name, kept });
}

export function refuse(
  walk: Walk,
  { path }: Place,
  code: FindingCode,
  message: string,
  suggestion?: string,
): void {
  walk.findings.push({ severity: 'error', code, path, message, step: 'conversion', suggestion });
}

export function warn(walk: Walk, { path }: Place, code: FindingCode, message: string): void {
  walk.findings.push({ severity: 'warning', code, path, message, step: 'conversion' });
}

/** Refuses a value that had converted. Its own row, if it has one, skips the later steps. */
export function invalidate(walk: Walk, path: string, message: string): void {
  walk.findings.push({
    severity: 'error',
    code: 'invalid_value',
    path,
    message,
    step: 'validators',
  });
  const leaf = walk.leaves.findLast(({ row }) => row.path === path);
  if (!leaf) return;
  leaf.kept = undefined;
  leaf.row.canonical = undefined;
}

export function acceptsNull(type: ResolvedType, nullIsValue: boolean): boolean {
  return type.kind === 'any' || type.kind === 'null' || (nullIsValue && type.nullable === true);
}
