export const SECRET_PREFIX = 'secret_ref:';
export const REFERENCE_PATTERN: string = String.raw`${SECRET_PREFIX}[\w-]*`;

const REFERENCE = new RegExp(String.raw`^${SECRET_PREFIX}\S*$`);

export function isSecretReference(value: unknown): value is string {
  return typeof value === 'string' && REFERENCE.test(value);
}
