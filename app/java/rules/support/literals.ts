import type { QuickFix } from '../../../contract/diagnostic.ts';
import { memoised } from '../../../contract/memo.ts';
import type { JavaModel } from '../../model.ts';
import { evaluate } from '../../names/annotation-values.ts';
import type { Expression } from '../../syntax/model.ts';
import { type AnnotationUse, elementsOf } from '../../syntax/queries.ts';
import { MAPPINGS } from '../../tools/mappings.ts';
import { isToolClass } from '../../tools/tool-class.ts';
import { replacement, stringLiteral } from './fixes.ts';
import { usesOf } from './search.ts';

/** One value of an annotation's member. */
export interface MemberValue extends AnnotationUse {
  member: string;
  value: Expression;
}

/** The members, by annotation, that end up in the manifest. */
const MANIFEST_MEMBERS = {
  'Confiqure.Tool': ['name', 'value'],
  'Confiqure.Setting': ['end'],
  'Confiqure.List': ['end'],
  'Confiqure.User.Setting': ['end'],
  'Confiqure.User.List': ['end'],
  'Confiqure.Facts': ['callback'],
};

/** The members that the platform reads from the uploaded source. */
const GUARD_MEMBERS = {
  'Confiqure.Consent': ['text', 'id'],
  'Confiqure.Gate': ['requires', 'message'],
  'Confiqure.SectionGate': ['requires', 'message'],
  'Confiqure.ToolGate': ['tool', 'requires', 'message'],
};

export function memberValuesOf(
  project: JavaModel,
  members: Record<string, string[]>,
): MemberValue[] {
  return Object.entries(members).flatMap(([annotationName, names]) =>
    usesOf(project, annotationName).flatMap((use) =>
      use.annotation.arguments
        .filter(({ name }) => names.includes(name))
        .flatMap(({ name, value }) =>
          elementsOf(value).map((element) => ({ ...use, member: name, value: element })),
        ),
    ),
  );
}

/** The paths of the Spring mappings on and in tool classes. */
export const pathValuesOf: (project: JavaModel) => readonly MemberValue[] = memoised((project) => {
  const members = Object.fromEntries(MAPPINGS.map((name) => [name, ['value', 'path']]));
  return memberValuesOf(project, members)
    .filter(({ type }) => isToolClass(type))
    .map((each) => ({ ...each, member: 'path' }));
});

export function manifestValuesOf(project: JavaModel): MemberValue[] {
  return [...memberValuesOf(project, MANIFEST_MEMBERS), ...pathValuesOf(project)];
}

/** The values that the push insists on finding as literals. */
export function literalValuesOf(project: JavaModel): MemberValue[] {
  return [...manifestValuesOf(project), ...memberValuesOf(project, GUARD_MEMBERS)];
}

export function operandsOf(value: Expression): Expression[] {
  return value.kind === 'sum' ? value.operands : [value];
}

export function isLiteral(value: Expression): boolean {
  return operandsOf(value).every(({ kind }) => kind === 'string');
}

export function titleOf({ annotation, member }: MemberValue): string {
  return `The ${member} of @${annotation.name}`;
}

/** Writes a value as one plain literal, when the source tells what it is. */
export function inliningFix(
  { value, type }: MemberValue,
  project: JavaModel,
): QuickFix | undefined {
  const constant = evaluate(value, type, project.resolver);
  if (constant?.kind !== 'string') return undefined;
  return replacement(
    'Write it as one string literal',
    value.location,
    stringLiteral(constant.value),
  );
}
