import type { SourceLocation } from '../contract/location.ts';
import { UserError } from '../user-error.ts';

/** As much of a project as tells whether its contract shows every secret. */
export interface ParsedProject {
  java?: { files: { text: string; syntaxErrors: { location: SourceLocation }[] }[] };
}

const SECRET_ANNOTATION = /@(?:[\w.]+\.)?Secret\b/;

/** A syntax error that may hide a secret property, or the operation that takes it. */
export function secretDoubtOf({ java }: ParsedProject): SourceLocation | undefined {
  const files = java?.files ?? [];
  const [error] = files.flatMap(({ syntaxErrors }) => syntaxErrors);
  return error && files.some(({ text }) => SECRET_ANNOTATION.test(text))
    ? error.location
    : undefined;
}

export function refuseToStore(doubt: SourceLocation | undefined): void {
  if (!doubt) return;
  throw new UserError(
    `Nothing was stored, because the syntax error at ${doubt.file}:${doubt.line} may hide a @Confiqure.Secret property: mend it, save, and try again.`,
  );
}
