import type { ComponentType } from 'react';
import SessionsScreen from '../sessions/screen.tsx';
import type { Command, ScreenInfo } from './command.ts';
import { showScreen } from './navigation.ts';

export interface Screen extends ScreenInfo {
  id: string;
  shortcut: string;
  load: () => Promise<{ default: ComponentType }>;
}

const declarations = import.meta.glob<{ screen?: ScreenInfo; commands?: Command[] }>(
  '/*/commands.ts',
  { eager: true },
);
const loaders: Record<string, Screen['load']> = {
  ...import.meta.glob<{ default: ComponentType }>(['/*/screen.tsx', '!/sessions/screen.tsx']),
  // The usual first screen comes with the page, which spares a start a second round of requests.
  '/sessions/screen.tsx': () => Promise.resolve({ default: SessionsScreen }),
};

/** Each folder with a `screen.tsx`, in the order of the navigation. */
export const screens: Screen[] = Object.entries(loaders)
  .map(([path, load]) => {
    const id = path.split('/')[1] ?? '';
    const info = declarations[`/${id}/commands.ts`]?.screen;
    if (!info) throw new Error(`renderer/${id}/commands.ts must export \`screen\`.`);
    return { ...info, id, load };
  })
  .toSorted((a, b) => a.order - b.order)
  .map((screen, index) => ({ ...screen, shortcut: `Mod+${index + 1}` }));

export const commands: Command[] = [
  ...screens.map(({ id, title, shortcut }): Command => ({
    id: `screen.${id}`,
    title: `Go to ${title}`,
    shortcut,
    menu: 'Go',
    run: () => showScreen(id),
  })),
  ...Object.values(declarations).flatMap((declaration) => declaration.commands ?? []),
];

/** By the path of each folder's `status.tsx`. */
export const statusItems: Record<string, ComponentType> = import.meta.glob<ComponentType>(
  '/*/status.tsx',
  { eager: true, import: 'default' },
);
