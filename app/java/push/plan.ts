import { memoised } from '../../contract/memo.ts';
import type { JavaModel } from '../model.ts';
import type { Declaration, Method, TypeDeclaration, Variable } from '../syntax/model.ts';
import { bodyParametersOf } from '../tools/parameters.ts';
import type { JavaObject } from '../tools/record-object.ts';
import type { JavaTool } from '../tools/tool-class.ts';
import { type PushSelection, readPushSelection } from './selection.ts';
import { PushWalk } from './walk.ts';

interface Pushed {
  /** The class's own file, then the files that the walk visits. */
  relatedFiles: string[];
}

/** What the vendor's push would send. */
export interface PushPlan {
  selection: PushSelection;
  tools: (JavaTool & Pushed)[];
  objects: (JavaObject & Pushed)[];
  /** Every file that is uploaded, sorted: the related files and the callback hooks. */
  files: string[];
}

export const planPush: (project: JavaModel) => PushPlan = memoised(makePlan);

function makePlan(project: JavaModel): PushPlan {
  const selection = readPushSelection(project.sources);
  const walk = new PushWalk(project.index, selection);
  const isScanned = ({ outer, file }: TypeDeclaration): boolean =>
    !outer && !selection.omissionOf(file.path);

  const tools = project.tools
    .filter(({ declaration }) => declaration.kind === 'class' && isScanned(declaration))
    .map((tool) => ({ ...tool, relatedFiles: relatedFilesOf(tool, walk) }));
  const objects = project.objects
    .filter(({ declaration }) => isScanned(declaration))
    .map((object) => ({ ...object, relatedFiles: walk.pathsFrom([object.declaration]) }));
  const hooks = project.files
    .filter(({ path, text }) => text.includes('DefaultCallbackHook') && !selection.omissionOf(path))
    .map(({ path }) => path);
  const related = [...tools, ...objects].flatMap(({ relatedFiles }) => relatedFiles);
  return { selection, tools, objects, files: [...new Set([...related, ...hooks])].sort() };
}

function relatedFilesOf({ declaration: { file }, operations }: JavaTool, walk: PushWalk): string[] {
  const references = operations.flatMap(({ method }) => {
    const input = pushedInputOf(method);
    return input ? [input.type, method.returnType] : [method.returnType];
  });
  return [...new Set([file.path, ...walk.pathsFrom(walk.typesOf(references, file))])];
}

/** The parameter that the push takes for the input: the body, else the first, whatever it is. */
export function pushedInputOf(method: Method): Variable | undefined {
  return bodyParametersOf(method)[0] ?? method.parameters[0];
}

/** The manifest's `doc`: every comment before a declaration, with its delimiters. */
export function pushedDocOf({ comments }: Declaration): string | null {
  const preceding = comments.filter(({ place }) => place === 'previous' || place === 'before');
  return preceding.map(({ text }) => text).join('\n') || null;
}
