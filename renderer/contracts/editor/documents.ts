import { createStore } from 'zustand';
import type { StoreApi } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { TextEdit } from '../../../app/contract/diagnostic.ts';
import type { SourceLocation } from '../../../app/contract/location.ts';
import { call } from '../../api/client.ts';
import { toastError } from '../../ui/index.ts';
import { rangeOf } from './monaco.ts';
import { OpenFile } from './open-file.ts';
import type { FileStatus } from './open-file.ts';

export interface DocumentsState {
  tabs: FileStatus[];
  /** The file on show. A new object each time that the editor is asked to go somewhere. */
  shown?: { path: string; location?: SourceLocation; takesFocus: boolean };
}

/** The files that are open in one project. Every change goes on to the console, which keeps it safe. */
export class Documents {
  readonly folder: string;
  readonly state: StoreApi<DocumentsState> = createStore<DocumentsState>(() => ({ tabs: [] }));
  readonly #files = new Map<string, OpenFile>();
  readonly #unsent = new Set<OpenFile>();
  /** Only these are ever discarded, so that another window's edits of a file stay safe. */
  readonly #drafted = new Set<OpenFile>();
  #queue: Promise<unknown> = Promise.resolve();
  #isDisposed = false;

  constructor(folder: string) {
    this.folder = folder;
  }

  get(path: string): OpenFile | undefined {
    return this.#files.get(path);
  }

  /** Resolves once the console has every edit made so far. */
  async settled(): Promise<void> {
    await this.#queue;
  }

  /** Makes a file's model, without a tab. */
  load(path: string): Promise<OpenFile> {
    return this.#inTurn(async () => this.#files.get(path) ?? (await this.#read(path)));
  }

  async show(place: string | SourceLocation, takesFocus: boolean = true): Promise<void> {
    const [path, location] = typeof place === 'string' ? [place] : [place.file, place];
    const file = await this.load(path);
    if (file.disk.version === null && !file.isDirty) throw new Error(`${path} does not exist.`);
    this.#publish(file, true);
    this.state.setState({ shown: { path, location, takesFocus } });
  }

  /** Unsaved edits are dropped. */
  close(path: string): void {
    this.#files.get(path)?.revert();
    this.state.setState(({ tabs, shown }) => {
      const rest = tabs.filter((tab) => tab.path !== path);
      if (shown?.path !== path) return { tabs: rest };
      const next = rest[tabs.findIndex((tab) => tab.path === path)] ?? rest.at(-1);
      return { tabs: rest, shown: next && { path: next.path, takesFocus: false } };
    });
  }

  async applyEdits(edits: TextEdit[]): Promise<void> {
    for (const path of new Set(edits.map(({ file }) => file))) {
      const own = edits.filter(({ file }) => file === path);
      (await this.load(path)).edit(own.map((edit) => ({ range: rangeOf(edit), text: edit.text })));
    }
  }

  /** False when the file is in conflict with the disk, which its tab then shows. */
  save(path: string): Promise<boolean> {
    return this.#inTurn(async () => {
      const file = this.#files.get(path);
      if (!file?.isDirty) return true;
      const { isSaved, disk } = await call('editor.save', { folder: this.folder, ...file.draft });
      if (isSaved) file.rebase(disk);
      else file.noteDisk(disk);
      if (isSaved) this.#drafted.delete(file);
      // Text that was typed during the save is an edit of the saved version.
      this.#changed(file);
      return isSaved;
    });
  }

  async resolveConflict(path: string, keep: 'mine' | 'disk'): Promise<void> {
    const file = await this.load(path);
    if (keep === 'mine') {
      file.rebase();
      await this.save(path);
    } else if (file.disk.version === null) this.close(path);
    else file.revert();
  }

  /** Looks at the disk again for those of the files that are open. */
  async reload(paths: string[] = [...this.#files.keys()]): Promise<void> {
    for (const file of paths.flatMap((path) => this.#files.get(path) ?? [])) {
      await this.#inTurn(async () => {
        const { disk } = await call('editor.open', { folder: this.folder, path: file.path });
        if (this.#isDisposed) return;
        file.noteDisk(disk);
        if (disk.version === null && !file.isDirty) this.close(file.path);
        else this.#changed(file);
      });
    }
  }

  dispose(): void {
    this.#isDisposed = true;
    for (const { model } of this.#files.values()) model.dispose();
    this.#files.clear();
  }

  async #read(path: string): Promise<OpenFile> {
    const { disk, draft } = await call('editor.open', { folder: this.folder, path });
    if (this.#isDisposed) throw new Error(`${this.folder} is no longer the open project.`);
    const file = new OpenFile(path, disk, draft);
    file.model.onDidChangeContent(() => this.#changed(file));
    this.#files.set(path, file);
    if (draft) {
      this.#drafted.add(file);
      this.#changed(file);
    }
    return file;
  }

  /** Keystrokes that come while an earlier one is on its way are sent as one. */
  #changed(file: OpenFile): void {
    if (!file.isDirty) file.rebase();
    this.#publish(file);
    if (this.#unsent.has(file)) return;
    this.#unsent.add(file);
    this.#inTurn(() => this.#send(file)).catch(toastError);
  }

  async #send(file: OpenFile): Promise<void> {
    this.#unsent.delete(file);
    if (this.#isDisposed) return;
    const { folder } = this;
    if (file.isDirty) {
      this.#drafted.add(file);
      await call('editor.edit', { folder, ...file.draft });
    } else if (this.#drafted.delete(file))
      await call('editor.discard', { folder, path: file.path });
  }

  /** A file with unsaved edits always has a tab. */
  #publish({ status }: OpenFile, needsTab: boolean = status.isDirty): void {
    const { tabs } = this.state.getState();
    const index = tabs.findIndex(({ path }) => path === status.path);
    if (index === -1 && needsTab) this.state.setState({ tabs: [...tabs, status] });
    else if (index !== -1 && !shallow(tabs[index], status)) {
      this.state.setState({ tabs: tabs.with(index, status) });
    }
  }

  /** One exchange at a time, so that no answer is overtaken by a later one. */
  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => undefined);
    return result;
  }
}
