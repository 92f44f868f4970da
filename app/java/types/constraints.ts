import type { Constraint, DataType } from '../../contract/data-type.ts';
import type { AnnotationValues, ScopedAnnotation } from '../names/annotation-values.ts';
import { argumentOf, elementsOf, symbolOf } from '../syntax/queries.ts';

export const NOT_NULL_ANNOTATIONS: readonly string[] = ['NotNull', 'NotBlank', 'NotEmpty'];

const enforced = false;

/** Adds what Bean Validation says of a value. The hosted engine enforces none of it. */
export function constrain(
  type: DataType,
  annotations: readonly ScopedAnnotation[],
  values: AnnotationValues,
): DataType {
  if (annotations.length === 0) return type;
  const constraints = annotations.flatMap((annotation) => constraintsOf(annotation, values));
  const constrained = { ...type };
  if (constraints.length > 0)
    constrained.constraints = [...(type.constraints ?? []), ...constraints];
  if (annotations.some(({ name }) => NOT_NULL_ANNOTATIONS.includes(name)))
    delete constrained.nullable;
  return constrained;
}

export function constraintsOf(
  annotation: ScopedAnnotation,
  values: AnnotationValues,
): Constraint[] {
  const text = (name: string): string | undefined => values.text(annotation, name);
  switch (annotation.name) {
    case 'Min':
    case 'DecimalMin':
      return bound('minimum', text('value'), text('inclusive') === 'false');
    case 'Max':
    case 'DecimalMax':
      return bound('maximum', text('value'), text('inclusive') === 'false');
    case 'Range':
      return [...bound('minimum', text('min') ?? '0'), ...bound('maximum', text('max'))];
    case 'Positive':
    case 'PositiveOrZero':
      return bound('minimum', '0', annotation.name === 'Positive');
    case 'Negative':
    case 'NegativeOrZero':
      return bound('maximum', '0', annotation.name === 'Negative');
    case 'Size':
    case 'Length':
      return [...size('minSize', text('min')), ...size('maxSize', text('max'))];
    case 'NotEmpty':
      return size('minSize', '1');
    case 'NotBlank':
      return [{ kind: 'notBlank', enforced }];
    case 'UniqueElements':
      return [{ kind: 'uniqueItems', enforced }];
    case 'Pattern': {
      const flags = elementsOf(argumentOf(annotation, 'flags')).map(symbolOf);
      return flags.length > 0 ? [] : pattern(text('regexp'));
    }
    default:
      return [];
  }
}

function bound(kind: 'minimum' | 'maximum', text?: string, exclusive = false): Constraint[] {
  // JSON has no plus sign, leading zeros or bare point, all of which `@DecimalMin` allows.
  const decimal = text
    ?.replace(/^\+/, '')
    .replace(/^(-?)0*(?=\d)/, '$1')
    .replace(/^(-?)\./, '$10.');
  if (!decimal || !/^-?\d+(\.\d+)?(e[-+]?\d+)?$/i.test(decimal)) return [];
  return [{ kind, bound: decimal, ...(exclusive && { exclusive }), enforced }];
}

function size(kind: 'minSize' | 'maxSize', text?: string): Constraint[] {
  return text && /^\d+$/.test(text) ? [{ kind, size: Number(text), enforced }] : [];
}

/** Escapes that JavaScript needs no backslash for, and refuses one on in Unicode mode. */
const NEEDLESS_ESCAPE = /\\([^\w^$\\.*+?()[\]{}|/]|_)|\\[^]/gu;

/** A pattern that only Java can read is left out, rather than misread. */
function pattern(regexp: string | undefined): Constraint[] {
  if (regexp === undefined || /&&|\\p\{(?:Alpha|Lower|Upper)\}/.test(regexp)) return [];
  const portable = regexp.replace(NEEDLESS_ESCAPE, (escape, character?: string) =>
    character === '-' ? '\\x2d' : (character ?? escape),
  );
  try {
    const { source } = new RegExp(`^(?:${portable})$`, 'u');
    return [{ kind: 'pattern', pattern: source, enforced }];
  } catch {
    return [];
  }
}
