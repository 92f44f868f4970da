import type { MenuCommand, Theme } from '../../app/api/bridge.ts';

export type { MenuCommand };

const bridge = window.toolclass;

/** The native dialog, which gives undefined when cancelled. A browser has none: ask for a path there. */
export const chooseFolder: (() => Promise<string | undefined>) | undefined =
  bridge && (() => bridge.chooseFolder());

/** Asks where to save in the window, and downloads in a browser. False when the user cancels. */
export async function saveTextFile(name: string, text: string): Promise<boolean> {
  if (bridge) return await bridge.saveTextFile(name, text);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
  return true;
}

let runMenuCommand: ((id: string) => void) | undefined;
bridge?.onMenuCommand((id) => runMenuCommand?.(id));

/** Puts commands in the window's menus, in place of the earlier ones. A browser has no menus. */
export function setMenuCommands(commands: MenuCommand[], run: (id: string) => void): void {
  runMenuCommand = run;
  const plain = commands.map(({ id, title, menu, shortcut }) => ({ id, title, menu, shortcut }));
  void bridge?.setMenuCommands(plain);
}

/** The window's title bar, menus and dialogs follow the page. */
export function setNativeTheme(theme: Theme): void {
  void bridge?.setTheme(theme);
}

function preventUnload(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

/** While this is set, closing or reloading asks first. */
export function setHasUnsavedEdits(hasUnsavedEdits: boolean): void {
  if (hasUnsavedEdits) window.addEventListener('beforeunload', preventUnload);
  else window.removeEventListener('beforeunload', preventUnload);
}
