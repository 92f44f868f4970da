/** A regular expression for just this text. Node 20 has no `RegExp.escape`. */
export function literalPattern(text: string): string {
  return text.replaceAll(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`);
}
