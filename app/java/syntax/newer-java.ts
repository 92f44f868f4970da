// The grammar is older than Java 25. None of what it lacks changes a declaration.

/** A constructor's call of another, which may now follow other statements. A method's call takes no leading `<T>`. */
const CONSTRUCTOR_CALL = /\b(?:super|this)(?=\s*\()(?<!(?:^|[{;])\s*<[^;{}]*>\s*\w+)/gm;
const MODULE_IMPORT = /\bimport[ \t]+module[ \t]+[\w.]+[ \t]*;/g;
const FINAL_IN_PATTERN = /\bfinal\b(?<=(?:\bcase|[(,])\s*final)/g;
const ANNOTATION_IN_PATTERN = /@(?<=\bcase\s+@)[\w.]+(?:\([^()\n]*\))?/g;

/** The text in forms that the grammar knows. Every offset stays, so names are read from the original. */
export function inOlderJava(text: string): string {
  return text
    .replace(CONSTRUCTOR_CALL, (keyword) => keyword.toUpperCase())
    .replace(MODULE_IMPORT, blanked)
    .replace(FINAL_IN_PATTERN, blanked)
    .replace(ANNOTATION_IN_PATTERN, blanked);
}

function blanked({ length }: string): string {
  return ' '.repeat(length);
}

/** These have no older form of the same length, so an error on their line is passed over. */
const NEWER_LINES = [
  /\b(case|instanceof)\s.*\b[A-Z]\w*\.[A-Z]\w*\s*\(.*\)/, // a qualified record pattern
  /\bcase\s.*\b_\s*\)?,.*(->|:)/, // several unnamed patterns
  /@[\w.]+\s*\.\.\.\s*\w/, // annotated varargs
];

export function isNewerJava(line: string): boolean {
  return NEWER_LINES.some((form) => form.test(line));
}
