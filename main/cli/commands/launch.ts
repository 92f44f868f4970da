import type { Command } from 'commander';

export function addLaunch(_program: Command): void {}
