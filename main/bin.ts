#!/usr/bin/env node
// Any Node may run this file, so it uses nothing new and loads the rest only after its check.
if (parseInt(process.versions.node) < 26) {
  console.error(`toolclass: Node 26 or later is needed, and this is ${process.versions.node}.`);
  process.exitCode = 2;
} else {
  void import('./cli.ts');
}
