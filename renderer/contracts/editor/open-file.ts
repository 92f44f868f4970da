import type { Draft } from '../../../app/project/drafts.ts';
import type { FileVersion, TextFile } from '../../../app/project/text-file.ts';
import { monaco, uriOf } from './monaco.ts';

export interface FileStatus {
  path: string;
  isDirty: boolean;
  isReadOnly: boolean;
  /** What happened on disk while the file had unsaved edits. */
  conflict?: 'changed' | 'removed';
}

/** One file in the editor, and how its text stands to the disk's. */
export class OpenFile {
  readonly path: string;
  readonly model: monaco.editor.ITextModel;
  viewState: monaco.editor.ICodeEditorViewState | null = null;
  #disk: TextFile;
  #base: FileVersion;

  constructor(path: string, disk: TextFile, draft?: Draft) {
    this.path = path;
    this.#disk = disk;
    this.#base = draft ? draft.base : disk.version;
    this.model = monaco.editor.createModel((draft ?? disk).text, undefined, uriOf(path));
    this.model.updateOptions({ bracketColorizationOptions: PLAIN_BRACKETS });
  }

  get disk(): TextFile {
    return this.#disk;
  }

  get isDirty(): boolean {
    return this.#text !== this.#disk.text;
  }

  get draft(): Draft {
    return { path: this.path, text: this.#text, base: this.#base };
  }

  get status(): FileStatus {
    const { path, isDirty } = this;
    const { version, isUtf8 } = this.#disk;
    const change = version === null ? 'removed' : 'changed';
    const conflict = isDirty && version !== this.#base ? change : undefined;
    return { path, isDirty, isReadOnly: !isUtf8, conflict };
  }

  /** A file with no edits follows the disk. One with edits keeps them, and is then in conflict. */
  noteDisk(disk: TextFile): void {
    const wasDirty = this.isDirty;
    this.#disk = disk;
    if (!wasDirty || !this.isDirty) this.revert();
  }

  /** From now on the text counts as an edit of this version, so a save may replace it. */
  rebase(disk: TextFile = this.#disk): void {
    this.#disk = disk;
    this.#base = disk.version;
  }

  revert(): void {
    this.rebase();
    if (this.isDirty) this.edit([{ range: this.model.getFullModelRange(), text: this.#disk.text }]);
  }

  /** One step that can be undone. */
  edit(edits: monaco.editor.IIdentifiedSingleEditOperation[]): void {
    this.model.pushStackElement();
    this.model.pushEditOperations(null, edits, () => null);
    this.model.pushStackElement();
  }

  get #text(): string {
    return this.model.getValue(monaco.editor.EndOfLinePreference.LF);
  }
}

const PLAIN_BRACKETS = { enabled: false, independentColorPoolPerBracketType: false };
