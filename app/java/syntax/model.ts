import type { SourceLocation } from '../../contract/location.ts';

/** The declarations of one file, without their bodies. Shared between readings, so never changed. */
export interface JavaFile {
  path: string;
  text: string;
  /** Empty for the default package. */
  packageName: string;
  packageLocation?: SourceLocation;
  imports: Import[];
  /** Top-level types only; `typesIn` adds the nested ones. */
  types: TypeDeclaration[];
  syntaxErrors: SyntaxFault[];
  /** The `@` of each `@Confiqure` that is only text in a string literal. */
  quotedMentions: SourceLocation[];
}

export interface SyntaxFault {
  message: string;
  location: SourceLocation;
  /** The token that belongs at the end of the location, when that is all that is wrong. */
  missing?: string;
}

export interface Import {
  /** Without the `.*` of a wildcard. */
  name: string;
  isStatic: boolean;
  isWildcard: boolean;
  location: SourceLocation;
}

export interface Comment {
  /** As written, with its delimiters. */
  text: string;
  location: SourceLocation;
  /**
   * `before` the declaration and its annotations; `previous`, which is there too but ends the line
   * of the member before; `inside`, after an annotation; or `after`, at the end of its last line.
   */
  place: 'previous' | 'before' | 'inside' | 'after';
}

export interface Declaration {
  name: string;
  /** Of the name. */
  location: SourceLocation;
  /** From the first annotation to the end, without comments. */
  extent: SourceLocation;
  /** Keywords, with those that Java implies for the members of an interface. */
  modifiers: string[];
  annotations: Annotation[];
  comments: Comment[];
}

export interface TypeDeclaration extends Declaration {
  kind: 'class' | 'interface' | 'enum' | 'record' | 'annotation';
  qualifiedName: string;
  file: JavaFile;
  outer?: TypeDeclaration;
  typeParameters: TypeParameter[];
  superclass?: TypeReference;
  /** What a class implements or an interface extends. */
  interfaces: TypeReference[];
  permits: TypeReference[];
  /** Record components first; static fields included. */
  fields: Variable[];
  methods: Method[];
  constructors: Constructor[];
  constants: EnumConstant[];
  memberTypes: TypeDeclaration[];
}

export interface TypeParameter {
  name: string;
  bound?: TypeReference;
}

/** A field, a record component or a parameter. */
export interface Variable extends Declaration {
  type: TypeReference;
  initializer?: Expression;
}

export interface Method extends Declaration {
  typeParameters: TypeParameter[];
  returnType: TypeReference;
  parameters: Variable[];
  /** What a method with no parameters returns, when its body is one `return`. */
  returned?: Expression;
}

export interface Constructor extends Declaration {
  parameters: Variable[];
  /** The plain `this.field = parameter` statements of its body. */
  assignments: { field: string; parameter: string }[];
}

export interface EnumConstant extends Declaration {
  arguments: Expression[];
}

/** A type as source names it. */
export interface TypeReference {
  /** Dotted as written, without arguments or brackets. `?` is a wildcard, whose one argument is its upper bound. */
  name: string;
  arguments: TypeReference[];
  dimensions: number;
  /** Those inside the type, as in `List<@NotBlank String>`. */
  annotations: Annotation[];
  /** As written, spacing included. */
  text: string;
  location: SourceLocation;
}

export interface Annotation {
  /** `Confiqure.Tool` or `Confiqure.User.List` however it was imported; for all others, the simple name. */
  name: string;
  /** Without the `@`. */
  writtenName: string;
  /** A positional argument has the name `value`. */
  arguments: { name: string; value: Expression; isPositional: boolean }[];
  location: SourceLocation;
}

export type Expression = { text: string; location: SourceLocation } & ExpressionForm;

export type ExpressionForm =
  | { kind: 'string'; value: string; isTextBlock: boolean }
  /** In decimal, with its sign and no suffix. */
  | { kind: 'number'; value: string }
  | { kind: 'boolean'; value: boolean }
  /** Dotted; a leading `this.` is dropped. */
  | { kind: 'name'; name: string }
  | { kind: 'class'; type: TypeReference }
  | { kind: 'array'; elements: Expression[] }
  | { kind: 'annotation'; annotation: Annotation }
  | { kind: 'sum'; operands: Expression[] }
  | { kind: 'product' | 'difference'; left: Expression; right: Expression }
  | { kind: 'parenthesized'; inner: Expression }
  | { kind: 'call'; target?: Expression; method: string; arguments: Expression[] }
  | { kind: 'other' };
