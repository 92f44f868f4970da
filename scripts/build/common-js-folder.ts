import type { Plugin } from 'vite';

/** Tells Node that the output's `.js` files are CommonJS, though the package around them is not. */
export function commonJsFolder(): Plugin {
  return {
    name: 'common-js-folder',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'package.json', source: '{"type":"commonjs"}\n' });
    },
  };
}
