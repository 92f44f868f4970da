import { unwatchFile, watchFile } from 'node:fs';
import { join } from 'node:path';
import { watch } from 'chokidar';
import { isSkippedFolder } from '../java/source-files.ts';
import { projectPath } from './paths.ts';
import { isProjectFile } from './sources.ts';

export interface FolderWatcher {
  /** Also watches a file that the project names, such as a tool list, wherever it lies. */
  follow(path: string): void;
  close(): Promise<void>;
}

interface WatchListener {
  onChange(paths: string[]): void;
  /** Whatever changed before this moment went unseen. */
  onReady(): void;
  onError(error: unknown): void;
}

/** A checkout or a refactoring touches many files at once; they are reported together. */
const SETTLE_MS = 40;
const POLL_MS = 500;

export function watchFolder(root: string, listener: WatchListener): FolderWatcher {
  const changed = new Set<string>();
  const followed = new Map<string, () => void>();
  let timer: NodeJS.Timeout | undefined;

  function flush(): void {
    const paths = [...changed];
    changed.clear();
    listener.onChange(paths);
  }
  function note(path: string): void {
    changed.add(path);
    clearTimeout(timer);
    timer = setTimeout(flush, SETTLE_MS);
  }

  const watcher = watch(root, {
    ignoreInitial: true,
    followSymlinks: false,
    ignorePermissionErrors: true,
    ignored(absolute, stats) {
      const path = projectPath(root, absolute);
      if (!stats || path === '') return false;
      return stats.isDirectory() ? isSkippedFolder(path) : !isProjectFile(path);
    },
  })
    .on('all', (_event, absolute) => note(projectPath(root, absolute)))
    .on('ready', () => listener.onReady())
    .on('error', (error) => listener.onError(error));

  return {
    follow(path) {
      if (followed.has(path)) return;
      const onPoll = (): void => note(path);
      followed.set(path, onPoll);
      watchFile(join(root, path), { interval: POLL_MS, persistent: false }, onPoll);
    },
    async close() {
      for (const [path, onPoll] of followed) unwatchFile(join(root, path), onPoll);
      await watcher.close();
      clearTimeout(timer);
    },
  };
}
