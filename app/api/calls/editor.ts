import { z } from 'zod';
import type { Contract } from '../../contract/contract.ts';
import type { SourceLocation } from '../../contract/location.ts';
import { definitionAt } from '../../java/definition.ts';
import type { JavaFile } from '../../java/syntax/model.ts';
import { complete } from '../../project/assist/complete.ts';
import type { Cursor } from '../../project/assist/cursor.ts';
import { explain } from '../../project/assist/explain.ts';
import { toolListPaths } from '../../project/declared-tools.ts';
import { draftSchema } from '../../project/drafts.ts';
import type { Project } from '../../project/project.ts';
import { templateRequestSchema } from '../../project/templates/request.ts';
import { scaffold } from '../../project/templates/scaffold.ts';
import type { Workspace } from '../../project/workspace.ts';
import { UserError } from '../../user-error.ts';
import { defineCall } from '../call.ts';
import { outlineOf } from '../editor/outline.ts';
import { previewOf } from '../editor/preview.ts';
import { settingsSchemaFor } from '../editor/settings-schema.ts';
import { subjectAt, subjectSchema } from '../editor/subject.ts';
import { attemptSchema, tryCall } from '../editor/try-call.ts';
import { projectService } from '../project/service.ts';
import type { Services } from '../services.ts';

const nothing = z.object({});
const atLine = z.object({ file: z.string(), line: z.int().min(1) });
const atCursor = atLine.extend({ column: z.int().min(1) });
/** A change names its project, since another window may have opened a different one. */
const inProject = z.object({ folder: z.string(), path: z.string().min(1) });
const change = inProject.extend(draftSchema.shape);

/** Every answer is about the text with its unsaved edits. */
export const editorCalls = {
  'editor.files': defineCall(nothing, async (_input, services) => {
    const { sources, settings } = await editedProject(services);
    return [...new Set([...sources.paths, ...toolListPaths(settings)])];
  }),

  'editor.unsaved': defineCall(
    nothing,
    async (_input, services) => (await services.use(projectService).current())?.unsavedPaths ?? [],
  ),

  'editor.open': defineCall(inProject, async ({ folder, path }, services) =>
    (await workspaceAt(folder, services)).open(path),
  ),

  'editor.edit': defineCall(change, async ({ folder, ...draft }, services) => {
    const workspace = await workspaceAt(folder, services);
    workspace.edit(draft);
    // The page is about to ask, so the check runs while it draws. That call reports any failure.
    setImmediate(() => void workspace.problems().catch(() => undefined));
  }),

  'editor.discard': defineCall(inProject, async ({ folder, path }, services) =>
    (await workspaceAt(folder, services)).discard(path),
  ),

  'editor.save': defineCall(change, async ({ folder, ...draft }, services) =>
    (await workspaceAt(folder, services)).save(draft),
  ),

  'editor.problems': defineCall(
    nothing,
    async (_input, services) =>
      (await (await services.use(projectService).current())?.problems()) ?? [],
  ),

  'editor.outline': defineCall(nothing, async (_input, services) =>
    outlineOf(await editedContract(services)),
  ),

  'editor.preview': defineCall(z.union([atLine, subjectSchema]), async (input, services) => {
    const project = await editedProject(services);
    const subject = 'kind' in input ? input : subjectAt(project, input.file, input.line);
    return subject && previewOf(project.contract, subject);
  }),

  'editor.try': defineCall(attemptSchema, async (attempt, services) =>
    tryCall(await editedContract(services), attempt),
  ),

  'editor.complete': defineCall(
    atCursor,
    async (cursor, services) => assist(complete, await editedProject(services), cursor) ?? [],
  ),

  'editor.hover': defineCall(atCursor, async (cursor, services) =>
    assist(explain, await editedProject(services), cursor),
  ),

  'editor.definition': defineCall(atCursor, async (cursor, services) =>
    definitionOf(await editedProject(services), cursor),
  ),

  'editor.scaffold': defineCall(templateRequestSchema, async (request, services) =>
    scaffold(request, (await editedProject(services)).java),
  ),

  'editor.settingsSchema': defineCall(nothing, async (_input, services) =>
    settingsSchemaFor(await editedContract(services)),
  ),
};

export interface EditorEvents {
  /** These files were added, changed or removed on disk. */
  'editor.filesChanged': { paths: string[] };
}

async function workspaceAt(folder: string, services: Services): Promise<Workspace> {
  const workspace = await services.use(projectService).require();
  if (workspace.folder !== folder) throw new UserError(`${folder} is no longer the open project.`);
  return workspace;
}

async function editedProject(services: Services): Promise<Project> {
  return await (await services.use(projectService).require()).edited();
}

function editedContract(services: Services): Promise<Contract> {
  return services.use(projectService).editedContract();
}

function assist<Answer>(
  answer: (contract: Contract, file: JavaFile, cursor: Cursor) => Answer,
  { contract, java }: Project,
  cursor: Cursor,
): Answer | undefined {
  const file = java?.index.file(cursor.file);
  return file && answer(contract, file, cursor);
}

function definitionOf(project: Project, cursor: Cursor): SourceLocation | undefined {
  const { file, line, column } = cursor;
  const named = assist(explain, project, cursor)?.location;
  return named ?? (project.java && definitionAt(project.java, file, line, column)?.location);
}
