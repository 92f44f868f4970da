import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, toolclass } from '../processes.ts';
import type { ChatTool } from './corpus.ts';

export const TOOL_LIST = 'tools.json';

/** A project of one tool list, with a data folder beside it. */
export class StoredProject {
  readonly folder: string;
  readonly dataFolder: string;

  constructor(parent: string, tools: ChatTool[]) {
    this.folder = join(parent, 'project');
    this.dataFolder = join(parent, 'data');
    mkdirSync(this.folder);
    writeFileSync(this.toolList, JSON.stringify(tools, null, 2));
    const settings = { version: 1, toolLists: [TOOL_LIST] };
    writeFileSync(join(this.folder, 'toolclass.json'), JSON.stringify(settings));
  }

  get toolList(): string {
    return join(this.folder, TOOL_LIST);
  }

  /** Stores a file's conversations, and gives the time that it took. */
  save(file: string): number {
    const command = toolclass('replay', file, '--save', '--quiet', '--project', this.folder);
    return run(command, { env: { TOOLCLASS_DATA_DIR: this.dataFolder } }).time;
  }
}
