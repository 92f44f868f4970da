import { SECRET_PREFIX } from '../engine/secret-reference.ts';
import type { Secrets } from '../engine/secrets.ts';

const QUOTED_REFERENCE = new RegExp(String.raw`(?<!\\)"(${SECRET_PREFIX}[^\s"\\]*)"`, 'g');

/** The references in a body whose values are not known. */
export function missingSecrets(body: string, secrets: Secrets): string[] {
  const references = Array.from(body.matchAll(QUOTED_REFERENCE), ([, reference = '']) => reference);
  return [...new Set(references)].filter((reference) => !secrets.has(reference));
}

/** `secret_ref:carrier-key` is read from `TOOLCLASS_SECRET_CARRIER_KEY`. */
export function secretVariable(reference: string): string {
  const name = reference.slice(SECRET_PREFIX.length);
  return `TOOLCLASS_SECRET_${name.replaceAll(/\W/g, '_').toUpperCase()}`;
}

/** Adds those of a body's missing secrets that the environment holds. */
export function addSecretsFromEnvironment(body: string, secrets: Map<string, string>): void {
  for (const reference of missingSecrets(body, secrets)) {
    const value = process.env[secretVariable(reference)];
    if (value) secrets.set(reference, value);
  }
}
