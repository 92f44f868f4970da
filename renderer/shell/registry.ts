import type { ComponentType } from 'react';
import type { Command, ScreenInfo } from './command.ts';
import { showScreen } from './navigation.ts';

export interface Screen extends ScreenInfo {
  id: string;
  shortcut: string;
  /** Its module, or what loads that. */
  code: ScreenModule | (() => Promise<ScreenModule>);
}

interface ScreenModule {
  default: ComponentType;
}

const declarations = import.meta.glob<{ screen?: ScreenInfo; commands?: Command[] }>(
  '/*/commands.ts',
  { eager: true },
);
const modules = {
  // The usual first screen comes with the page, which spares a start a second round of requests.
  ...import.meta.glob<ScreenModule>('/sessions/screen.tsx', { eager: true }),
  ...import.meta.glob<ScreenModule>(['/*/screen.tsx', '!/sessions/screen.tsx']),
};

/** Each folder with a `screen.tsx`, in the order of the navigation. */
export const screens: Screen[] = Object.entries(modules)
  .map(([path, code]) => {
    const id = path.split('/')[1] ?? '';
    const info = declarations[`/${id}/commands.ts`]?.screen;
    if (!info) throw new Error(`renderer/${id}/commands.ts must export \`screen\`.`);
    return { ...info, id, code };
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
