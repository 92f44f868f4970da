import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** What Vite's own list of licences misses: fonts that come in through CSS, and Monaco's parts. */
const notices = {
  'inter.txt': '@fontsource-variable/inter/LICENSE',
  'jetbrains-mono.txt': '@fontsource-variable/jetbrains-mono/LICENSE',
  'monaco-editor-parts.txt': 'monaco-editor/ThirdPartyNotices.txt',
};

export function extraNotices(): Plugin {
  return {
    name: 'extra-notices',
    generateBundle() {
      for (const [name, path] of Object.entries(notices)) {
        const source = readFileSync(`node_modules/${path}`);
        this.emitFile({ type: 'asset', fileName: `licenses/${name}`, source });
      }
    },
  };
}
