/** What the desktop window's preload script gives the page, as `window.toolclass`. */
export interface DesktopBridge {
  /** Takes `{ name, input }` and answers with a `ConsoleMessage`, both as JSON text. */
  call(request: string): Promise<string>;
  /** Each event is JSON text too. */
  onEvent(listener: (message: string) => void): void;
  chooseFolder(): Promise<string | undefined>;
  /** False when the user cancels. */
  saveTextFile(name: string, text: string): Promise<boolean>;
  setMenuCommands(commands: MenuCommand[]): Promise<void>;
  onMenuCommand(listener: (id: string) => void): void;
  setTheme(theme: Theme): Promise<void>;
}

export type Theme = 'system' | 'light' | 'dark';

export interface MenuCommand {
  id: string;
  title: string;
  menu: 'File' | 'View' | 'Go' | 'Help';
  /** Such as `Mod+Shift+P`. The menu only shows it: the page handles the keys. */
  shortcut?: string;
}

/** Events that come from the transport itself. */
export interface TransportEvents {
  /** The worker was started again, or events were missed: what a screen holds may be out of date. */
  'console.reset': Record<string, never>;
  /** `toolclass serve` has stopped answering. A `console.reset` follows if it comes back. */
  'console.disconnected': Record<string, never>;
}
