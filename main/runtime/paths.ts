import { join } from 'node:path';

// This file and every bundle in out/main lie two folders below the package.
export const packageFolder: string = join(import.meta.dirname, '../..');

export const workerFile: string = join(packageFolder, 'out/main/worker.js');
export const preloadFile: string = join(packageFolder, 'out/preload/preload.cjs');
export const rendererFolder: string = join(packageFolder, 'out/renderer');
export const exampleFolder: string = join(packageFolder, 'examples/shop');
export const iconFile: string = join(rendererFolder, 'icon.png');
