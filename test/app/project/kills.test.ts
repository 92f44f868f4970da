import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { Drafts } from '../../../app/project/drafts.ts';
import { tempFolder } from '../../support/folders.ts';

const LINES = 20_000;
const KILLS = 25;
const version = (number: number) => `// version ${number}\n`.repeat(LINES);

it('leaves a whole file and whole unsaved edits when killed during saves', async () => {
  const [root, dataFolder] = [tempFolder({ 'A.java': version(0) }), tempFolder()];
  for (let kill = 0; kill < KILLS; kill++) {
    const script = join(import.meta.dirname, 'save-forever.ts');
    const child = spawn(process.execPath, [script, root, dataFolder, String(LINES)]);
    let acknowledged = '';
    child.stdout.on('data', (chunk) => (acknowledged += chunk));
    await once(child.stdout, 'data');
    await setTimeout(kill);
    child.kill('SIGKILL');
    await once(child, 'close');

    const latest = Number(acknowledged.trim().split('\n').at(-1));
    const whole = [version(latest), version(latest + 1)];
    expect(whole.includes(readFileSync(join(root, 'A.java'), 'utf8')), 'the file').toBe(true);
    expect(whole.includes(new Drafts(dataFolder, root).get('A.java')!.text), 'the edits').toBe(
      true,
    );
  }
});
