#!/usr/bin/env node
// Any Node may run this file, so it uses nothing new and loads the rest only after its check.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`toolclass: Node 20.19 or later is needed, and this is ${process.versions.node}.`);
  process.exitCode = 2;
} else if (major < 22 && opensDatabase(process.argv.slice(2))) {
  void import('./cli/launch/newer-node.ts').then(async ({ runOnNewerNode }) => {
    if (!(await runOnNewerNode())) await import('./cli.ts');
  });
} else {
  void import('./cli.ts');
}

/** The other commands run on any supported Node, and are spared a second start. */
function opensDatabase(args: string[]): boolean {
  return !['check', 'export', 'diff', 'replay'].includes(args[0] || '') || args.includes('--save');
}
