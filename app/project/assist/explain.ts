import type { Contract, Route } from '../../contract/contract.ts';
import type { SourceLocation } from '../../contract/location.ts';
import type { JavaFile } from '../../java/syntax/model.ts';
import { annotationNamed } from './annotations.ts';
import type { AnnotationDoc } from './annotations.ts';
import { nameAt, surroundingsOf } from './cursor.ts';
import type { Cursor } from './cursor.ts';
import { namesInString } from './names.ts';

/** What a hover shows. */
export interface Explanation {
  code: string;
  text: string;
  /** Where a name within an annotation's string is declared. */
  location?: SourceLocation;
}

export function explain(
  contract: Contract,
  file: JavaFile,
  cursor: Cursor,
): Explanation | undefined {
  const around = surroundingsOf(file.text, cursor);
  const name = nameAt(around);
  const annotation = annotationNamed(around.annotation, file);
  if (around.within !== 'code') {
    const named = namesInString(contract, cursor, around, annotation).find(
      (one) => one.name === name,
    );
    return (
      named && { code: `${name}: ${named.detail}`, text: named.text, location: named.location }
    );
  }

  const written = /^@([\w.]+)/.exec(around.typed + around.rest)?.[1];
  if (written) {
    const doc = annotationNamed(written, file);
    return doc && { code: signatureOf(doc), text: `On ${doc.on}. ${doc.text}` };
  }
  return annotation ? explainMember(annotation, name) : explainOperation(contract, cursor);
}

function signatureOf({ name, members = [] }: AnnotationDoc): string {
  const parts = members.map((member) => `${member.name}${member.isRequired ? '' : '?'}`);
  return `@Confiqure.${name}${parts.length > 0 ? `(${parts.join(', ')})` : ''}`;
}

function explainMember({ members = [] }: AnnotationDoc, written: string): Explanation | undefined {
  const word = written.slice(written.lastIndexOf('.') + 1);
  for (const { name, type, text, constants = {} } of members) {
    if (name === written) return { code: `${type} ${name}`, text };
    const meaning = Object.entries(constants).find(([constant]) => constant === word)?.[1];
    if (meaning) return { code: `${type}.${word}`, text: meaning };
  }
  return undefined;
}

function explainOperation(
  contract: Contract,
  { file, line, column }: Cursor,
): Explanation | undefined {
  const operation = contract.toolClasses
    .flatMap(({ operations }) => operations)
    .find(
      ({ location: at }) =>
        at?.file === file && at.line === line && at.column <= column && column <= at.endColumn,
    );
  if (!operation) return undefined;
  const { functionName, input, output, route } = operation;
  return {
    code: `${functionName}(${input.label}): ${output?.label ?? 'any reply'}`,
    text: describeRoute(route),
  };
}

function describeRoute(route: Route): string {
  if (route.kind === 'function') return 'It has no route.';
  if (route.kind === 'browser') return `Runs in the page, as the handler ${route.handler}.`;
  return `POST ${route.path}${route.kind === 'async' ? ', which answers later' : ''}`;
}
