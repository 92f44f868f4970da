/** Bad input or a refused action. Its message is one sentence for the user, shown without a stack. */
export class UserError extends Error {
  override readonly name: string = 'UserError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
