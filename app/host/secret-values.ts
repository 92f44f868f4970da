import { SECRET_PREFIX } from '../engine/secret-reference.ts';

const QUOTED_REFERENCE = new RegExp(String.raw`(?<!\\)"(${SECRET_PREFIX}[^\s"\\]*)"`, 'g');

/** Adds those of a body's secrets that the environment holds, and returns the references still unknown. */
export function resolveSecrets(body: string, secrets: Map<string, string>): string[] {
  const references = new Set(
    Array.from(body.matchAll(QUOTED_REFERENCE), ([, reference = '']) => reference),
  );
  for (const reference of references) {
    const value = secrets.get(reference) ?? process.env[secretVariable(reference)];
    if (value) secrets.set(reference, value);
  }
  return [...references].filter((reference) => !secrets.has(reference));
}

/** `secret_ref:carrier-key` is read from `TOOLCLASS_SECRET_CARRIER_KEY`. */
export function secretVariable(reference: string): string {
  const name = reference.slice(SECRET_PREFIX.length);
  return `TOOLCLASS_SECRET_${name.replaceAll(/\W/g, '_').toUpperCase()}`;
}
