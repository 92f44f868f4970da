import type { DataType, Property } from '../../contract/data-type.ts';
import { inScope } from '../names/annotation-values.ts';
import { parameterDescriptionOf } from '../syntax/documentation.ts';
import type { Method, Variable } from '../syntax/model.ts';
import { annotationOf, simpleNameOf } from '../syntax/queries.ts';
import { constrain, NOT_NULL_ANNOTATIONS } from '../types/constraints.ts';
import { javaTypeOf, type TypeContext } from '../types/java-type.ts';
import { isPrimitive, unwrap } from '../types/library.ts';
import type { Reading } from '../types/reading.ts';
import { validatedGroupsOf } from '../types/validation-groups.ts';

const INJECTED_TYPES = new Set(
  `ConfiqureCallback HttpServletRequest HttpServletResponse ServletRequest ServletResponse
  HttpSession WebRequest NativeWebRequest ServerWebExchange ServerHttpRequest ServerHttpResponse
  HttpHeaders Principal Authentication Jwt Locale TimeZone ZoneId Model ModelMap Errors
  BindingResult UriComponentsBuilder Pageable Sort`.split(/\s+/),
);

const INJECTING_ANNOTATIONS = [
  'RequestHeader',
  'CookieValue',
  'PathVariable',
  'MatrixVariable',
  'RequestAttribute',
  'SessionAttribute',
  'AuthenticationPrincipal',
  'CurrentSecurityContext',
  'Value',
];

export function bodyParametersOf(method: Method): Variable[] {
  return method.parameters.filter((parameter) => annotationOf(parameter, 'RequestBody'));
}

/** The parameters that the model fills: the body, or else all that Spring does not supply by itself. */
export function inputParametersOf(method: Method): Variable[] {
  const [body] = bodyParametersOf(method);
  if (body) return [body];
  return method.parameters.filter(
    (parameter) =>
      !annotationOf(parameter, ...INJECTING_ANNOTATIONS) &&
      !INJECTED_TYPES.has(simpleNameOf(parameter.type.name)),
  );
}

/** One object or collection is the input itself. Plain values become properties, named as in the source. */
export function readInput(method: Method, context: TypeContext, reading: Reading): DataType {
  const parameters = inputParametersOf(method);
  const properties = parameters.map((parameter) => propertyOf(parameter, method, context, reading));
  const [only] = parameters.length === 1 ? parameters : [];
  const type = properties[0]?.type;
  if (only && type && isWholeInput(only, type, context, reading)) {
    return { ...type, nullable: undefined };
  }
  return {
    kind: 'object',
    label: `(${parameters.map(({ name }) => name).join(', ')})`,
    properties,
  };
}

function isWholeInput(
  parameter: Variable,
  type: DataType,
  context: TypeContext,
  { resolver }: Reading,
): boolean {
  if (type.kind === 'list') return annotationOf(parameter, 'RequestBody') !== undefined;
  if (type.kind !== 'ref') return ['object', 'map', 'any'].includes(type.kind);
  return unwrap(javaTypeOf(parameter.type, context, resolver)).declaration?.kind !== 'enum';
}

function propertyOf(
  parameter: Variable,
  method: Method,
  context: TypeContext,
  reading: Reading,
): Property {
  const type = javaTypeOf(parameter.type, context, reading.resolver);
  const annotations = inScope(parameter.annotations, context.scope);
  const groups = validatedGroupsOf(parameter, context.scope, reading.resolver);
  return {
    name: parameter.name,
    type: constrain(reading.inGroups(groups).read(type), annotations, reading.values),
    required:
      isPrimitive(type) ||
      annotationOf(parameter, 'RequestBody', ...NOT_NULL_ANNOTATIONS) !== undefined,
    description: parameterDescriptionOf(method, parameter.name) || undefined,
    location: parameter.location,
  };
}
