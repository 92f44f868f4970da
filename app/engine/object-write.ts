import { resolveType } from '../contract/data-type.ts';
import type { DataType, Property, TypeTable } from '../contract/data-type.ts';
import type { ObjectWrite } from '../contract/functions.ts';
import { childPointer } from '../json/pointer.ts';
import { getOwn, isJsonObject } from '../json/value.ts';
import type { JsonValue } from '../json/value.ts';
import { optionsFor } from './conversion/unions.ts';
import type { Walk } from './conversion/walk.ts';
import type { ToolGates } from './gates/tool-gates.ts';
import type { Records } from './records.ts';
import type { GateTrace } from './trace.ts';
import { quote } from './wording.ts';

export interface CheckedWrite {
  gates: GateTrace[];
  /** The wording of each consent that the write asks for. */
  consents: string[];
}

interface Written {
  property: Property;
  path: string;
  value: JsonValue;
}

/** Holds converted values against `Identity`, `Gate`, `SectionGate` and `Consent`. Gates read the record as it was. */
export function checkWrite(
  write: ObjectWrite,
  values: JsonValue,
  { types, findings }: Walk,
  { records, gates }: { records: Records; gates: ToolGates },
): CheckedWrite {
  const checked: CheckedWrite = { gates: [], consents: [] };
  const identityFault = records.identityFault(write, values);
  if (identityFault) findings.push(identityFault);

  const record = records.changedBy(write, values);
  for (const { property, path, value } of writtenIn(values, write.object.type, '', types)) {
    for (const gate of property.gates ?? [])
      checked.gates.push(gates.read(gate, { object: write.object.name, record, path }, findings));
    if (!property.consent) continue;
    if (value === true) {
      checked.consents.push(property.consent.text);
    } else {
      const message = `Only the user's click on the consent card sets ${quote(property.name)}. Send true to show the card.`;
      findings.push({
        severity: 'error',
        code: 'invalid_value',
        path,
        message,
        step: 'validators',
      });
    }
  }
  return checked;
}

function writtenIn(
  value: JsonValue,
  declared: DataType,
  parent: string,
  types: TypeTable,
): Written[] {
  const type = resolveType(declared, types);
  if (type.kind === 'union')
    return optionsFor(value, type, types).flatMap((one) => writtenIn(value, one, parent, types));
  if (type.kind === 'list' && Array.isArray(value))
    return value.flatMap((item, at) => writtenIn(item, type.item, childPointer(parent, at), types));
  if (!isJsonObject(value)) return [];
  if (type.kind === 'map') {
    return Object.entries(value).flatMap(([key, entry = null]) =>
      writtenIn(entry, type.value, childPointer(parent, key), types),
    );
  }
  return (type.kind === 'object' ? type.properties : []).flatMap((property) => {
    const member = getOwn(value, property.name);
    if (member === undefined) return [];
    const path = childPointer(parent, property.name);
    return [{ property, path, value: member }, ...writtenIn(member, property.type, path, types)];
  });
}
