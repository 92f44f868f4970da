import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { noNodeBuiltins } from '../../scripts/build/no-node-builtins.ts';
import { tempFolder } from '../support/folders.ts';

test.each(['node:fs', 'path'])('a page that reaches %s does not build', async (name) => {
  const root = tempFolder({ 'page.js': "import './helper.js'", 'helper.js': `import '${name}'` });
  const options = { write: false, rolldownOptions: { input: join(root, 'page.js') } };
  await expect(
    build({ root, logLevel: 'silent', plugins: [noNodeBuiltins()], build: options }),
  ).rejects.toThrow(`helper.js brings ${name} into the renderer`);
});
