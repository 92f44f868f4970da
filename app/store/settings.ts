import type { Database } from './database.ts';

type SettingName = 'engine' | 'exampleProject';

export function readSetting(store: Database, name: SettingName): string | undefined {
  return store.read(() => store.value('SELECT value FROM settings WHERE name = ?', name));
}

export function writeSetting(store: Database, name: SettingName, value: string): void {
  store.write(() => store.run('REPLACE INTO settings VALUES (?, ?)', name, value));
}
