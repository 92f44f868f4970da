import type { Contract } from '../../contract/contract.ts';
import type { TextEdit } from '../../contract/diagnostic.ts';
import type { SourceLocation } from '../../contract/location.ts';
import type { JavaFile } from '../../java/syntax/model.ts';
import { missingImports } from '../templates/imports.ts';
import { annotationNamed, ANNOTATIONS } from './annotations.ts';
import type { AnnotationDoc, MemberDoc } from './annotations.ts';
import { nameAt, surroundingsOf } from './cursor.ts';
import type { Cursor, Surroundings } from './cursor.ts';
import { namesInString } from './names.ts';
import type { Named } from './names.ts';

export interface Suggestion {
  label: string;
  kind: 'annotation' | 'member' | 'value' | 'field' | 'operation';
  detail?: string;
  text?: string;
  /** With tab stops. Without it, the label is inserted. */
  snippet?: string;
  replaces: SourceLocation;
  alsoEdit?: TextEdit;
}

type Offer = Omit<Suggestion, 'replaces'>;

export function complete(contract: Contract, file: JavaFile, cursor: Cursor): Suggestion[] {
  const around = surroundingsOf(file.text, cursor);
  const { line, column } = cursor;
  const start = column - around.typed.replace('@', '').length;
  const end = column + nameAt(around).length - around.typed.length;
  const replaces = { file: cursor.file, line, column: start, endLine: line, endColumn: end };
  return offersAt(contract, file, cursor, around).map((offer) => ({ ...offer, replaces }));
}

function offersAt(
  contract: Contract,
  file: JavaFile,
  cursor: Cursor,
  around: Surroundings,
): Offer[] {
  const annotation = annotationNamed(around.annotation, file);
  if (around.within !== 'code') {
    return stringOffers(namesInString(contract, cursor, around, annotation), around);
  }
  if (around.typed.startsWith('@')) {
    const alsoEdit = missingImports(file, ['ai.confiqure.Confiqure']);
    const hasArguments = /^\w*\s*\(/.test(around.rest);
    return ANNOTATIONS.map((doc) => ({ ...annotationOffer(doc, hasArguments), alsoEdit }));
  }
  if (!annotation) return [];

  const { members = [] } = annotation;
  const member = members.find(({ name }) => name === (around.member ?? 'value'));
  const takesValue = around.member !== undefined || /\(\s*[\w.]*$/.test(around.before);
  const values = member && takesValue ? valueOffers(member, annotation, contract) : [];
  if (around.member) return values;
  return [
    ...values,
    ...members.filter(({ name }) => !around.given.includes(name)).map(memberOffer),
  ];
}

function annotationOffer(
  { name, on, text, members = [] }: AnnotationDoc,
  hasArguments: boolean,
): Offer {
  const label = `Confiqure.${name}`;
  const required = hasArguments ? [] : members.filter(({ isRequired }) => isRequired);
  const parts = required.map((member, index) =>
    memberSnippet(member, index + 1).replace(/^value = /, ''),
  );
  const snippet = parts.length > 0 ? `${label}(${parts.join(', ')})` : undefined;
  return { label, kind: 'annotation', detail: `on ${on}`, text, snippet };
}

function memberOffer(member: MemberDoc): Offer {
  const { name, type, text } = member;
  return { label: name, kind: 'member', detail: type, text, snippet: memberSnippet(member, 1) };
}

function memberSnippet({ name, type, constants }: MemberDoc, stop: number): string {
  if (constants) return `${name} = Confiqure.${type}.\${${stop}|${Object.keys(constants).join()}|}`;
  return type === 'String' ? `${name} = "$${stop}"` : `${name} = $${stop}`;
}

function valueOffers(
  { type, constants = {} }: MemberDoc,
  annotation: AnnotationDoc,
  contract: Contract,
): Offer[] {
  if (type === 'boolean') return ['false', 'true'].map((label) => ({ label, kind: 'value' }));
  if (type === 'Class') {
    const method = annotation.name === 'ValidatedBy' ? 'validate' : 'verify';
    return contract.toolClasses
      .filter(
        ({ className, operations }) => className && operations.some(({ name }) => name === method),
      )
      .map(({ className, flow }) => ({ label: `${className}.class`, kind: 'value', text: flow }));
  }
  return Object.entries(constants).map(([constant, text]) => ({
    label: `Confiqure.${type}.${constant}`,
    kind: 'value',
    text,
  }));
}

/** An open single quote after `field ==`, `field !=` or `field in {`. */
const OPEN_LITERAL = /([\w.]+)\s*(?:[=!]=|\sin\s*\{(?:\s*'[^']*'\s*,)*)\s*'\w*$/;

function stringOffers(names: Named[], { before, member }: Surroundings): Offer[] {
  if (names.length === 0) return [];
  const compared = OPEN_LITERAL.exec(before)?.[1];
  if (compared) {
    const type = names.find(({ name }) => name === compared)?.type;
    const values = type?.kind === 'enum' ? type.values : [];
    return values.map((value) => ({ label: String(value), kind: 'value' }));
  }
  const literals = member === 'requires' ? ['null', 'true', 'false'] : [];
  return [
    ...names.map(({ name, kind, detail, text }): Offer => ({ label: name, kind, detail, text })),
    ...literals.map((label): Offer => ({ label, kind: 'value' })),
  ];
}
