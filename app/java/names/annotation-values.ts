import type { Annotation, Expression, Variable } from '../syntax/model.ts';
import { argumentOf, elementsOf } from '../syntax/queries.ts';
import type { Resolver, Scope } from './resolver.ts';

export type Constant = Extract<Expression, { kind: 'string' | 'number' | 'boolean' }>;

/** An annotation with the scope in which the names in its arguments resolve. */
export interface ScopedAnnotation extends Annotation {
  scope: Scope;
}

export interface Annotated {
  annotations: readonly ScopedAnnotation[];
}

export function inScope(annotations: readonly Annotation[], scope: Scope): ScopedAnnotation[] {
  return annotations.map((annotation) => ({ ...annotation, scope }));
}

/** The value of a literal or a constant of the project, or of several joined by `+`, `-` and `*`. */
export function evaluate(
  expression: Expression | undefined,
  scope: Scope,
  resolver: Resolver,
  visiting: readonly Variable[] = [],
): Constant | undefined {
  switch (expression?.kind) {
    case 'string':
    case 'number':
    case 'boolean':
      return expression;
    case 'parenthesized':
      return evaluate(expression.inner, scope, resolver, visiting);
    case 'name': {
      const found = resolver.findField(expression.name, scope);
      if (!found || visiting.includes(found.field)) return undefined;
      return evaluate(found.field.initializer, found.owner, resolver, [...visiting, found.field]);
    }
    case 'sum':
      return expression.operands
        .map((operand) => evaluate(operand, scope, resolver, visiting))
        .reduce(add);
    case 'product':
    case 'difference': {
      const [left, right] = [expression.left, expression.right].map((operand) =>
        evaluate(operand, scope, resolver, visiting),
      );
      if (left?.kind !== 'number' || right?.kind !== 'number') return undefined;
      const [a, b] = [Number(left.value), Number(right.value)];
      return { ...left, value: String(expression.kind === 'product' ? a * b : a - b) };
    }
    default:
      return undefined;
  }
}

function add(left: Constant | undefined, right: Constant | undefined): Constant | undefined {
  if (!left || !right) return undefined;
  if (left.kind === 'number' && right.kind === 'number') {
    return { ...left, value: String(Number(left.value) + Number(right.value)) };
  }
  return { ...left, kind: 'string', value: `${left.value}${right.value}`, isTextBlock: false };
}

/** Reads the arguments of annotations as the compiler would. */
export class AnnotationValues {
  readonly #resolver: Resolver;

  constructor(resolver: Resolver) {
    this.#resolver = resolver;
  }

  /** Every readable element of an argument, as text. */
  texts(annotation: ScopedAnnotation | undefined, name = 'value'): string[] {
    if (!annotation) return [];
    return elementsOf(argumentOf(annotation, name)).flatMap((element) => {
      const constant = evaluate(element, annotation.scope, this.#resolver);
      return constant ? [String(constant.value)] : [];
    });
  }

  /** Undefined when the argument is absent, unreadable or empty, which is the usual default. */
  text(annotation: ScopedAnnotation | undefined, name = 'value'): string | undefined {
    return this.texts(annotation, name)[0] || undefined;
  }

  flag(annotation: ScopedAnnotation | undefined, name = 'value'): boolean | undefined {
    const text = this.text(annotation, name);
    return text === undefined ? undefined : text === 'true';
  }

  /** Whether a marker such as `@JsonIgnore` is there, and not turned off by `false`. */
  isOn(annotation: ScopedAnnotation | undefined, name = 'value'): boolean {
    return annotation !== undefined && this.flag(annotation, name) !== false;
  }
}
