import type { Operation, Route, ToolClass } from '../../contract/contract.ts';
import type { DataType } from '../../contract/data-type.ts';
import { functionNameOf } from '../../contract/functions.ts';
import { inScope } from '../names/annotation-values.ts';
import { descriptionOf, docCommentsOf } from '../syntax/documentation.ts';
import type { Method, TypeDeclaration } from '../syntax/model.ts';
import { annotationOf, argumentOf, isPublic, symbolOf } from '../syntax/queries.ts';
import {
  bind,
  contextOf,
  javaTypeOf,
  labelOf,
  rawTypeOf,
  type TypeContext,
} from '../types/java-type.ts';
import { unwrap } from '../types/library.ts';
import type { Reading } from '../types/reading.ts';
import { pathOf } from './mappings.ts';
import { readInput } from './parameters.ts';

/** A tool class of the contract, with the source that it was read from. */
export interface JavaTool {
  declaration: TypeDeclaration;
  toolClass: ToolClass;
  operations: JavaOperation[];
}

export interface JavaOperation {
  method: Method;
  operation: Operation;
}

export function isToolClass(type: TypeDeclaration): boolean {
  return annotationOf(type, 'Confiqure.Tool') !== undefined;
}

export function readTool(declaration: TypeDeclaration, reading: Reading): JavaTool {
  const annotations = inScope(declaration.annotations, declaration);
  const tool = annotationOf({ annotations }, 'Confiqure.Tool');
  const given = reading.values.text(tool, 'name') ?? reading.values.text(tool);
  const name = given?.trim() ? given : declaration.name;
  const operations = declaration.methods
    .filter(isPublic)
    .map((method) => ({ method, operation: readOperation(method, declaration, name, reading) }));
  const toolClass: ToolClass = {
    name,
    source: 'java',
    className: declaration.name,
    flow: descriptionOf(declaration),
    operations: operations.map(({ operation }) => operation),
    location: declaration.location,
  };
  return { declaration, toolClass, operations };
}

function readOperation(
  method: Method,
  owner: TypeDeclaration,
  toolName: string,
  reading: Reading,
): Operation {
  const { resolver, values } = reading;
  const context = bind(contextOf(rawTypeOf(owner), resolver), method.typeParameters, [], resolver);
  const annotations = inScope(method.annotations, owner);
  const confirm = annotationOf({ annotations }, 'Confiqure.Confirm');
  const effect = symbolOf(argumentOf(annotationOf(method, 'Confiqure.Effect')));
  const comment = docCommentsOf(method).find(({ place }) => place === 'before');
  const { line, column } = comment?.location ?? method.extent;
  return {
    name: method.name,
    functionName: functionNameOf(toolName, method.name),
    description: descriptionOf(method),
    input: readInput(method, context, reading),
    output: readOutput(method, context, reading),
    route: routeOf(method, owner, toolName, reading),
    confirm: values.isOn(confirm) ? { text: values.text(confirm, 'text') } : undefined,
    opensPage: effect === 'PAGE_OPENING' || undefined,
    location: method.location,
    extent: { ...method.extent, line, column },
  };
}

function readOutput(method: Method, context: TypeContext, reading: Reading): DataType | undefined {
  const type = javaTypeOf(method.returnType, context, reading.resolver);
  return /^[vV]oid$/.test(labelOf(unwrap(type))) ? undefined : reading.read(type);
}

function routeOf(
  method: Method,
  owner: TypeDeclaration,
  toolName: string,
  { resolver }: Reading,
): Route {
  if (annotationOf(method, 'Confiqure.Browser')) {
    return { kind: 'browser', handler: `${toolName}.${method.name}` };
  }
  const path = pathOf(method, owner, resolver);
  if (path === undefined) return { kind: 'function' };
  const kind = annotationOf(method, 'Confiqure.Async') ? 'async' : 'server';
  return { kind, path };
}
