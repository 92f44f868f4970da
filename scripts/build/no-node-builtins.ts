import { isBuiltin } from 'node:module';
import type { Plugin } from 'vite';

/** Vite only warns of a Node module in the page, and leaves an empty object in its place. */
export function noNodeBuiltins(): Plugin {
  return {
    name: 'no-node-builtins',
    enforce: 'pre',
    resolveId(source, importer) {
      if (isBuiltin(source)) this.error(`${importer} brings ${source} into the renderer.`);
    },
  };
}
