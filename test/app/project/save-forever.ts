// Edits and saves one file until it is killed, and prints each version that it has saved.
import { writeSync } from 'node:fs';
import { Drafts } from '../../../app/project/drafts.ts';
import { readTextFile, saveTextFile } from '../../../app/project/text-file.ts';

const [root, dataFolder, lines] = process.argv.slice(2);
const drafts = new Drafts(dataFolder, root);
for (let number = 1; ; number++) {
  const text = `// version ${number}\n`.repeat(Number(lines));
  const base = readTextFile(root, 'A.java').version;
  drafts.set({ path: 'A.java', text, base });
  saveTextFile(root, 'A.java', text, base);
  writeSync(1, `${number}\n`);
}
