import { resolveType } from '../../contract/data-type.ts';
import type { ObjectType, Property, Validator } from '../../contract/data-type.ts';
import { nearestName } from '../../contract/nearest.ts';
import { childPointer } from '../../json/pointer.ts';
import { getOwn, setOwn } from '../../json/value.ts';
import type { JsonObject, JsonValue } from '../../json/value.ts';
import { isSecretReference } from '../secret-reference.ts';
import { hasError } from '../trace.ts';
import { didYouMean, quote } from '../wording.ts';
import { validatorFault } from './validators.ts';
import { acceptsNull, addLeaf, invalidate, refuse, warn } from './walk.ts';
import type { Convert, Place, Walk } from './walk.ts';

/** The canonical object holds its properties in declaration order, without the absent ones. */
export function convertObject(
  sent: JsonObject,
  type: ObjectType,
  place: Place,
  walk: Walk,
  convert: Convert,
): JsonObject | undefined {
  const findingsBefore = walk.findings.length;
  const canonical: JsonObject = {};
  const undeclared = new Set(Object.keys(sent));
  const unused: string[] = [];

  for (const property of type.properties) {
    if (property.onlyIn === 'reply') continue;
    const key = undeclared.has(property.name)
      ? property.name
      : property.aliases?.find((alias) => undeclared.has(alias));
    const at = placeOf(property.name, place, property);
    if (key === undefined && !property.systemOnly) unused.push(property.name);
    if (key !== undefined) undeclared.delete(key);
    if (key !== undefined && key !== property.name) {
      warn(walk, at, 'converted', `Read the alias ${quote(key)} as ${quote(property.name)}.`);
    }
    const value = convertProperty(
      key === undefined ? undefined : getOwn(sent, key),
      property,
      at,
      walk,
      convert,
    );
    if (value !== undefined) setOwn(canonical, property.name, value);
  }

  for (const key of undeclared) {
    const at = placeOf(key, place);
    const extra = getOwn(sent, key) ?? null;
    const value = type.additional && convert(extra, type.additional, at, walk);
    if (value !== undefined) setOwn(canonical, key, value);
    if (type.additional) continue;
    const suggestion = nearestName(key, unused);
    refuse(
      walk,
      at,
      'unknown_argument',
      `There is no property ${quote(key)}.${didYouMean(suggestion)}`,
      suggestion,
    );
    addLeaf(walk, at, extra, undefined);
  }

  if (hasError(walk.findings.slice(findingsBefore))) return undefined;
  for (const check of type.hostChecks ?? [])
    walk.checks.push({ check, path: place.path, field: type.label, type });
  return canonical;
}

function placeOf(name: string, parent: Place, property?: Property): Place {
  return {
    path: childPointer(parent.path, name),
    name,
    depth: parent.depth + 1,
    location: property?.location,
    isSecret: parent.isSecret || property?.secret !== undefined,
  };
}

function convertProperty(
  sent: JsonValue | undefined,
  property: Property,
  place: Place,
  walk: Walk,
  convert: Convert,
): JsonValue | undefined {
  const { name, type } = property;
  const isRequired = property.required && !property.systemOnly;
  const keepsNull = sent === null && isRequired && walk.nullIsValue && admitsNull(property, walk);
  if (sent === undefined || (sent === null && !keepsNull)) {
    const fault = sent === null ? 'is required, and cannot be null' : 'is required';
    if (isRequired) refuse(walk, place, 'missing_argument', `${quote(name)} ${fault}.`);
    if (isRequired || sent === null) addLeaf(walk, place, sent, type);
    return undefined;
  }
  if (property.systemOnly) {
    refuse(walk, place, 'system_only', `Only the host may set ${quote(name)}.`);
    addLeaf(walk, place, sent, type);
    return undefined;
  }
  const value = convert(sent, type, place, walk);
  if (value === undefined) return undefined;
  const verdicts = (property.validators ?? []).map((validator) =>
    validate(value, validator, place.path, walk),
  );
  if (verdicts.includes(false)) return undefined;
  for (const check of property.hostChecks ?? [])
    walk.checks.push({ check, path: place.path, field: name, type });
  return value;
}

function admitsNull(property: Property, walk: Walk): boolean {
  const type = resolveType(property.type, walk.types);
  const options =
    type.kind === 'union' ? type.options.map((option) => resolveType(option, walk.types)) : [];
  return [type, ...options].some((option) => acceptsNull(option, true));
}

function validate(value: JsonValue, validator: Validator, path: string, walk: Walk): boolean {
  if (Array.isArray(value)) {
    return !value
      .map((item, index) => validate(item, validator, childPointer(path, index), walk))
      .includes(false);
  }
  if (isSecretReference(value)) return true;
  const fault = validatorFault(value, validator);
  if (fault !== undefined) {
    invalidate(walk, path, fault);
  } else if (validator.kind === 'ADDRESS') {
    const message =
      "The address has its parts. Only the vendor's service verifies and corrects it; that is not done here.";
    walk.findings.push({
      severity: 'warning',
      code: 'unchecked',
      path,
      message,
      step: 'validators',
    });
  }
  return fault === undefined;
}
