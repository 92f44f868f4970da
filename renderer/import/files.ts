import { isConversationPath, isSkippedFolder } from '../../app/conversation/file-names.ts';

export interface NamedFile {
  /** With its folders, where it was found in one. */
  name: string;
  content: Blob;
}

export function chosenFiles(files: FileList | null): NamedFile[] {
  return [...(files ?? [])]
    .filter(
      ({ webkitRelativePath: path }) =>
        !path || isConversationPath(path.slice(path.indexOf('/') + 1)),
    )
    .map((file) => ({ name: file.webkitRelativePath || file.name, content: file }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

export function pastedText(text: string): NamedFile[] {
  return [{ name: 'Pasted text', content: new Blob([text]) }];
}

/** Call it within the drop event: the browser withdraws the items afterwards. */
export async function droppedFiles({ items }: DataTransfer): Promise<NamedFile[]> {
  const found = [...items].map(async (item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return await filesUnder(entry as FileSystemDirectoryEntry);
    const file = item.getAsFile();
    return file ? [{ name: file.name, content: file }] : [];
  });
  return (await Promise.all(found)).flat();
}

async function filesUnder(folder: FileSystemDirectoryEntry): Promise<NamedFile[]> {
  const files: NamedFile[][] = [];
  for (const entry of await entriesOf(folder)) {
    if (entry.isDirectory && !isSkippedFolder(entry.name)) {
      files.push(await filesUnder(entry as FileSystemDirectoryEntry));
    } else if (entry.isFile && isConversationPath(entry.name)) {
      const content = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      files.push([{ name: entry.fullPath.slice(1), content }]);
    }
  }
  return files.flat();
}

/** A reader hands over a folder's entries in batches, until an empty one. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return entries.sort((a, b) => a.name.localeCompare(b.name));
    entries.push(...batch);
  }
}
