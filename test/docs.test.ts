import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { createProgram } from '../main/cli/program.ts';

const pages = globSync(['*.md', 'docs/*.md', 'examples/README.md']);
const read = (page: string) => readFileSync(page, 'utf8');
const linksOf = (page: string) =>
  [...read(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
    file: path ? join(dirname(page), path) : page,
    anchor,
  }));
const anchorsOf = (page: string) =>
  [...read(page).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
    title!
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('every link of %s leads somewhere', (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('the README leads to every page', () => {
  const linked = new Set(['README.md', ...linksOf('README.md').map(({ file }) => file)]);
  expect(pages.filter((page) => !linked.has(page))).toEqual([]);
});

test('every option of every command is in the docs', () => {
  const manual = pages.map(read).join('\n');
  const commands = createProgram().commands.flatMap((command) => [command, ...command.commands]);
  const options = commands.flatMap((command) => command.options.map(({ long }) => long!));
  expect(options.filter((option) => !manual.includes(option))).toEqual([]);
});
