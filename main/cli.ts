#!/usr/bin/env node
import { CommanderError } from 'commander';
import { messageOf } from '../app/user-error.ts';
import { ExitStatus } from './cli/exit-status.ts';
import { createProgram } from './cli/program.ts';

// A reader such as `head` may close the pipe before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    // Commander has printed its own message, or the help.
    if (error instanceof CommanderError && error.exitCode === 0) return;
    if (!(error instanceof CommanderError)) console.error(`toolclass: ${messageOf(error)}`);
    process.exitCode = ExitStatus.couldNotRun;
  });
