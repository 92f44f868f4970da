import { contextBridge, ipcRenderer } from 'electron';
import type { DesktopBridge } from '../app/api/bridge.ts';
import { Channel } from './desktop/channels.ts';

/** The listener never sees the IPC event, whose `sender` would hand the page all of `ipcRenderer`. */
function listen(channel: Channel, listener: (text: string) => void): void {
  ipcRenderer.on(channel, (_event, text: string) => listener(text));
}

const bridge: DesktopBridge = {
  call: (request) => ipcRenderer.invoke(Channel.call, request),
  onEvent: (listener) => listen(Channel.event, listener),
  chooseFolder: () => ipcRenderer.invoke(Channel.chooseFolder),
  saveTextFile: (name, text) => ipcRenderer.invoke(Channel.saveTextFile, { name, text }),
  setMenuCommands: (commands) => ipcRenderer.invoke(Channel.setMenuCommands, commands),
  onMenuCommand: (listener) => listen(Channel.menuCommand, listener),
  setTheme: (theme) => ipcRenderer.invoke(Channel.setTheme, theme),
};

contextBridge.exposeInMainWorld('toolclass', bridge);
