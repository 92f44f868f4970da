import type { Import } from './model.ts';
import { headOf, simpleNameOf } from './queries.ts';

const NAMESPACE = 'ai.confiqure.Confiqure';

export const VOCABULARY: ReadonlySet<string> = new Set(
  `Setting List User.Setting User.List Facts Identity Tool Browser Async Confirm Effect
  DefaultCallbackHook Gate SectionGate ToolGate ToolGates SystemOnly Consent Secret Email
  NAPhoneNumber UKPhoneNumber WorldPhoneNumber USZipCode ValidatedBy VerifiedBy Verify`.split(
    /\s+/,
  ),
);

/** Tells Confiqure's `@Async` and `@Email` from Spring's and Jakarta's by the file's imports. */
export function canonicalAnnotationName(written: string, imports: readonly Import[]): string {
  const qualified = qualify(written, imports);
  return /(?:^|\.)(Confiqure(?:\..+)?)$/.exec(qualified)?.[1] ?? simpleNameOf(written);
}

function qualify(written: string, imports: readonly Import[]): string {
  const head = headOf(written);
  const single = imports.find(({ name, isWildcard }) => !isWildcard && name.endsWith(`.${head}`));
  if (single) return single.name + written.slice(head.length);
  const candidates = imports
    .filter(({ name, isWildcard }) => isWildcard && name.startsWith(NAMESPACE))
    .map(({ name }) => `${name}.${written}`);
  return candidates.find((name) => VOCABULARY.has(name.slice(NAMESPACE.length + 1))) ?? written;
}
