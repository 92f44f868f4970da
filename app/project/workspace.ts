import type { Diagnostic } from '../contract/diagnostic.ts';
import { messageOf, UserError } from '../user-error.ts';
import { readText } from './disk.ts';
import { Drafts } from './drafts.ts';
import type { Draft } from './drafts.ts';
import { explainFileErrors } from './file-error.ts';
import { realPathInside } from './paths.ts';
import { checkProject, readProject } from './project.ts';
import type { Project } from './project.ts';
import { isProjectFile, listProjectFiles } from './sources.ts';
import { readTextFile, saveTextFile } from './text-file.ts';
import type { TextFile } from './text-file.ts';
import { watchFolder } from './watch.ts';
import type { FolderWatcher } from './watch.ts';

export interface WorkspaceListener {
  /** Files changed on disk, by a save or from outside. */
  onSaved(paths: string[]): void;
  onEdited(): void;
  onProblem(message: string): void;
}

/** An open project: its files as they are on disk, and the unsaved edits over them. */
export class Workspace {
  /** Real and absolute. */
  readonly folder: string;
  readonly #listener: WorkspaceListener;
  readonly #drafts: Drafts;
  readonly #watcher: FolderWatcher;
  /** Each file is read once and then kept current, so that a keystroke reads nothing from disk. */
  readonly #texts = new Map<string, string | UserError>();
  #paths: string[];
  #saved?: Promise<Project>;
  #edited?: Promise<Project>;
  #checked?: { project: Project; problems: Promise<Diagnostic[]> };

  constructor(folder: string, dataFolder: string, listener: WorkspaceListener) {
    this.folder = folder;
    this.#listener = listener;
    this.#drafts = new Drafts(dataFolder, folder);
    this.#paths = listProjectFiles(folder);
    this.#watcher = watchFolder(folder, {
      onChange: (paths) => this.#refreshOrReport(paths),
      onReady: () => this.#refreshOrReport([...this.#texts.keys()]),
      onError: (error) => listener.onProblem(`Changes on disk may go unseen: ${messageOf(error)}`),
    });
  }

  get unsavedPaths(): string[] {
    return this.#drafts.paths;
  }

  saved(): Promise<Project> {
    return (this.#saved ??= readProject({ paths: this.#paths, read: (path) => this.#text(path) }));
  }

  edited(): Promise<Project> {
    if (this.unsavedPaths.length === 0) return this.saved();
    return (this.#edited ??= readProject({
      paths: [...new Set([...this.#paths, ...this.unsavedPaths.filter(isProjectFile)])],
      read: (path) => this.#drafts.get(path)?.text ?? this.#text(path),
    }));
  }

  async problems(): Promise<Diagnostic[]> {
    const project = await this.edited();
    if (this.#checked?.project !== project)
      this.#checked = { project, problems: checkProject(project) };
    return await this.#checked.problems;
  }

  open(path: string): { disk: TextFile; draft?: Draft } {
    const disk = readTextFile(this.folder, path);
    if (!this.#texts.has(path)) this.#load(path);
    return { disk, draft: this.#drafts.get(path) };
  }

  edit(draft: Draft): void {
    if (!this.#drafts.get(draft.path)) {
      explainFileErrors(`Cannot edit ${draft.path}`, () => realPathInside(this.folder, draft.path));
    }
    this.#edited = undefined;
    try {
      this.#drafts.set(draft);
    } catch (error) {
      this.#listener.onProblem(messageOf(error));
    }
    this.#listener.onEdited();
  }

  discard(path: string): void {
    if (!this.#drafts.get(path)) return;
    this.#edited = undefined;
    this.#drafts.delete(path);
    this.#listener.onEdited();
  }

  /** Nothing is saved when the file has changed on disk since `base`. */
  save({ path, text, base }: Draft): { isSaved: boolean; disk: TextFile } {
    const isSaved = saveTextFile(this.folder, path, text, base);
    if (isSaved) {
      this.discard(path);
      this.#refreshOrReport([path]);
    }
    return { isSaved, disk: readTextFile(this.folder, path) };
  }

  close(): Promise<void> {
    return this.#watcher.close();
  }

  #text(path: string): string {
    const text = this.#texts.get(path) ?? this.#load(path);
    if (text instanceof UserError) throw text;
    return text;
  }

  #load(path: string): string | UserError {
    let text: string | UserError;
    try {
      text = readText(this.folder, path);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      text = error;
    }
    this.#texts.set(path, text);
    if (!isProjectFile(path)) this.#watcher.follow(path);
    return text;
  }

  #refresh(touched: string[]): void {
    const before = new Set(this.#paths);
    this.#paths = listProjectFiles(this.folder);
    const added = this.#paths.filter((path) => !before.delete(path));
    const changed = [...new Set([...touched, ...added, ...before])].filter((path) => {
      const known = this.#texts.get(path);
      if (known === undefined) return isProjectFile(path);
      return String(known) !== String(this.#load(path));
    });
    if (changed.length === 0) return;
    this.#saved = this.#edited = undefined;
    this.#listener.onSaved(changed);
  }

  #refreshOrReport(touched: string[]): void {
    try {
      this.#refresh(touched);
    } catch (error) {
      this.#listener.onProblem(messageOf(error));
    }
  }
}
