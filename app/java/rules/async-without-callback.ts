import type { Annotation, Variable } from '../syntax/model.ts';
import { annotationOf, argumentOf, simpleNameOf } from '../syntax/queries.ts';
import type { Rule } from './rule.ts';
import { operationsOf } from './support/search.ts';

export const asyncWithoutCallback: Rule = {
  id: 'async-without-callback',
  severity: 'warning',
  summary: 'An `Async` operation should have a way to reply.',
  *check(project) {
    for (const { method, operation } of operationsOf(project)) {
      if (operation.route.kind !== 'async' || method.parameters.some(canReply)) continue;
      yield {
        at: method.location,
        message: `${method.name} is Async, but cannot send its result. Add a ConfiqureCallback parameter, or read the X-Confiqure-Reply-Url header.`,
      };
    }
  },
};

/** A constant may hold any name, and a header with no name may be the map of them all. */
function namesOtherHeader(header: Annotation): boolean {
  const name = argumentOf(header) ?? argumentOf(header, 'name');
  return name?.kind === 'string' && name.value.toLowerCase() !== 'x-confiqure-reply-url';
}

function canReply(parameter: Variable): boolean {
  const header = annotationOf(parameter, 'RequestHeader');
  return (
    (header !== undefined && !namesOtherHeader(header)) ||
    /^(ConfiqureCallback|HttpHeaders|\w*(Http|Servlet|Web)\w*(Request|Exchange)|(Http|Request)Entity)$/.test(
      simpleNameOf(parameter.type.name),
    )
  );
}
