import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import type { UserConfig } from 'electron-vite';
import { commonJsFolder } from './scripts/build/common-js-folder.ts';
import { extraNotices } from './scripts/build/extra-notices.ts';
import { noNodeBuiltins } from './scripts/build/no-node-builtins.ts';

/** The licence of every package that a bundle holds ships beside it. */
const license = { fileName: 'THIRD-PARTY-LICENSES.md' };

const main: UserConfig['main'] = {
  plugins: [commonJsFolder()],
  // The package's `main` is a UMD file whose inner requires a bundler cannot follow.
  resolve: { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
  build: {
    // The command line and the worker also run on the user's own Node.
    target: 'node26',
    license,
    rolldownOptions: {
      input: { cli: 'main/bin.ts', desktop: 'main/desktop.ts', worker: 'main/worker.ts' },
      output: {
        // An ES import of a Node module loads all of its lazy parts, which slows every start.
        format: 'cjs',
        entryFileNames: '[name].js',
        // main/runtime/paths.ts counts on every chunk lying beside the entries.
        chunkFileNames: '[name]-[hash].js',
      },
    },
  },
};

// A sandboxed preload script is one CommonJS file.
const preload: UserConfig['preload'] = {
  build: {
    externalizeDeps: false,
    rolldownOptions: {
      input: 'main/preload.ts',
      output: { format: 'cjs', entryFileNames: 'preload.cjs' },
    },
  },
};

const renderer: UserConfig['renderer'] = {
  root: 'renderer',
  plugins: [noNodeBuiltins(), react(), extraNotices()],
  worker: { format: 'es' },
  build: {
    // `toolclass serve` shows the same page in any current browser.
    target: 'es2025',
    minify: true,
    license,
    // The page's policy allows no font from a data: address.
    assetsInlineLimit: 0,
    // Monaco is one large chunk, read from the local disk.
    chunkSizeWarningLimit: 5000,
    rolldownOptions: {
      input: 'renderer/index.html',
      // All that a start needs is one script and one style sheet.
      output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } },
    },
  },
};

export default defineConfig(({ mode }) =>
  mode === 'main-only' ? { main, preload } : { main, preload, renderer },
);
