import { createHash } from 'node:crypto';
import type { JavaModel } from '../../java/model.ts';
import { evaluate } from '../../java/names/annotation-values.ts';
import { planPush, pushedDocOf, pushedInputOf } from '../../java/push/plan.ts';
import type { PushPlan } from '../../java/push/plan.ts';
import { PUSH_CONFIG_FILE } from '../../java/source-files.ts';
import type { Expression, TypeDeclaration } from '../../java/syntax/model.ts';
import { annotationOf, argumentOf, elementsOf } from '../../java/syntax/queries.ts';
import { mappingOf, pathArgumentOf, pathOf } from '../../java/tools/mappings.ts';
import type { JavaObject } from '../../java/tools/record-object.ts';
import type { JavaOperation, JavaTool } from '../../java/tools/tool-class.ts';
import type { JsonObject } from '../../json/value.ts';
import type { Project } from '../../project/project.ts';
import { UserError } from '../../user-error.ts';
import { readWorkingCopy } from '../git/working-copy.ts';
import { NoteList } from '../notes.ts';
import type { Note } from '../notes.ts';

export interface ManifestOptions {
  /** Where the project lies on disk. */
  folder?: string;
  workspaceKey?: string;
}

/** The manifest of a forced push, with the vendor's keys in the vendor's order. Its server may refuse any other key. */
export function writeConfiqure(
  project: Project,
  { folder, workspaceKey }: ManifestOptions,
): { text: string; losses: Note[]; sourcePaths: string[] } {
  const { java } = project;
  if (!java || folder === undefined)
    throw new UserError('A confiqure manifest needs a project with Java sources.');
  const plan = planPush(java);
  if (plan.selection.fault)
    throw new UserError(`Cannot read ${PUSH_CONFIG_FILE}: ${plan.selection.fault.message}.`);
  const { branch, commit, blobIds } = readWorkingCopy(folder, plan.files);
  const fileOf = (path: string): JsonObject => ({ path, sha: blobIds.get(path) });
  const hasTools = plan.tools.length > 0;
  const manifest = {
    workspaceKey: workspaceKey ? sandboxKeyOf(workspaceKey) : '',
    gitRef: branch,
    headSha: commit,
    language: 'java',
    changes: [
      ...plan.tools.map((tool) => changeOf(tool, TOOL_CLASS, blobIds)),
      ...plan.objects.map((object) => changeOf(object, objectFieldsOf(object, java), blobIds)),
    ],
    files: plan.files.map(fileOf),
    toolFiles: hasTools
      ? [...new Set(plan.tools.map(({ declaration }) => declaration.file.path))].map(fileOf)
      : undefined,
    toolClasses: hasTools ? plan.tools.map((tool) => toolClassOf(tool, java)) : undefined,
  };
  return {
    text: `${JSON.stringify(manifest)}\n`,
    losses: lossesOf(project, java, plan),
    sourcePaths: plan.files,
  };
}

/** A push always goes to the workspace's sandbox. */
function sandboxKeyOf(key: string): string {
  if (key.startsWith('cqai_'))
    throw new UserError(
      "That is an API key, which must stay out of a manifest; give the workspace's key.",
    );
  return key.startsWith('sb-') ? key : `sb-${key}`;
}

interface KindFields {
  configEnd: string | null;
  objectKind: string;
  identityField: string | null;
  callback: string | null;
}

const TOOL_CLASS: KindFields = {
  configEnd: null,
  objectKind: 'TOOL_CLASS',
  identityField: null,
  callback: null,
};

function objectFieldsOf(
  { declaration, annotation, object }: JavaObject,
  java: JavaModel,
): KindFields {
  const callback =
    object.kind === 'FACTS' ? textOf(argumentOf(annotation, 'callback'), declaration, java) : '';
  return {
    configEnd: object.address,
    objectKind: object.kind,
    identityField:
      declaration.fields.find((field) => annotationOf(field, 'Confiqure.Identity'))?.name ?? null,
    callback: callback || null,
  };
}

function changeOf(
  { declaration, relatedFiles }: { declaration: TypeDeclaration; relatedFiles: string[] },
  { configEnd, ...fields }: KindFields,
  blobIds: Map<string, string>,
): JsonObject {
  const { path } = declaration.file;
  const gitSha = classHashOf(relatedFiles, blobIds);
  return {
    op: 'CHANGED',
    classUniqueId: path,
    className: declaration.name,
    configEnd,
    filePath: path,
    gitSha,
    ...fields,
    relatedFiles,
  };
}

/** The vendor sorts by the machine's locale. English gives what most machines do, and the same on all. */
const PATH_ORDER = new Intl.Collator('en');

export function classHashOf(paths: string[], blobIds: Map<string, string>): string | undefined {
  const [only = ''] = paths;
  if (paths.length === 1) return blobIds.get(only);
  const lines = paths.toSorted(PATH_ORDER.compare).map((path) => `${path}:${blobIds.get(path)}`);
  return createHash('sha256').update(lines.join('\n')).digest('hex');
}

function toolClassOf(
  { declaration, toolClass, operations }: JavaTool,
  java: JavaModel,
): JsonObject {
  return {
    name: toolClass.name,
    className: declaration.name,
    classUniqueId: declaration.file.path,
    doc: pushedDocOf(declaration),
    operations: operations.map((operation) => operationOf(operation, declaration, java)),
  };
}

function operationOf(
  { method, operation }: JavaOperation,
  owner: TypeDeclaration,
  java: JavaModel,
): JsonObject {
  const path = pathOf(method, owner, java.resolver);
  const classPath = textOf(elementsOf(pathArgumentOf(mappingOf(owner)))[0], owner, java);
  return {
    name: method.name,
    httpMethod: path === undefined ? null : 'POST',
    // Unlike Spring, the push adds no slash before a class's path.
    path: path?.slice(/^[^/]/.test(classPath) ? 1 : 0) ?? null,
    browser: operation.route.kind === 'browser',
    async: annotationOf(method, 'Confiqure.Async') !== undefined,
    effect: operation.opensPage ? 'PAGE_OPENING' : 'NONE',
    inputType: pushedInputOf(method)?.type.text ?? null,
    returnType: method.returnType.text,
    doc: pushedDocOf(method),
  };
}

function textOf(
  expression: Expression | undefined,
  scope: TypeDeclaration,
  { resolver }: JavaModel,
): string {
  return (expression && evaluate(expression, scope, resolver)?.value.toString()) ?? '';
}

function lossesOf({ contract }: Project, java: JavaModel, plan: PushPlan): Note[] {
  const losses = new NoteList();
  const pushed = new Set([...plan.tools, ...plan.objects].map(({ declaration }) => declaration));
  for (const { declaration } of [...java.tools, ...java.objects]) {
    if (pushed.has(declaration)) continue;
    const cause = plan.selection.omissionOf(declaration.file.path) ?? 'it is not a top-level class';
    losses.add(`A push leaves this out, because ${cause}.`, declaration);
  }
  for (const toolClass of contract.toolClasses) {
    if (toolClass.source !== 'java')
      losses.add('Only Java declares tool classes, so other tools are left out.', toolClass);
  }
  return losses.all();
}
