import { execFileSync } from 'node:child_process';
import type { Contract } from '../../../app/contract/contract.ts';
import { exportContract } from '../../../app/export/export-contract.ts';
import type { ContractTarget } from '../../../app/export/export-contract.ts';
import type { Note } from '../../../app/export/notes.ts';
import { readProject } from '../../../app/project/project.ts';

const IMPORTS =
  'package shop; import ai.confiqure.Confiqure; import com.fasterxml.jackson.annotation.*; import jakarta.validation.constraints.*; import java.math.*; import java.time.*; import java.util.*; import org.springframework.web.bind.annotation.*;';

/** A file with the tool class `T` on its second line, and other types from its third. */
export function toolSource(members: string, types = '') {
  return `${IMPORTS}\n/** Help. */ @Confiqure.Tool @RestController @RequestMapping("/t") public class T { ${members} }\n${types}\n`;
}

export async function javaContract(members: string, types = '') {
  const project = await readProject({
    paths: ['src/shop/T.java'],
    read: () => toolSource(members, types),
  });
  return project.contract;
}

/** The operation `T__act`, which takes an `In`. */
export const act = (returns = 'void') =>
  `@PostMapping("/act") public ${returns} act(@RequestBody In in) { return null; }`;

const lines = (notes: Note[]) =>
  notes.flatMap(({ message, places }) => places.map(({ name }) => `${name}: ${message}`));

export function exported(contract: Contract, target: ContractTarget) {
  const { text, losses, refusals } = exportContract(contract, target);
  return {
    text,
    json: target === 'browser-handlers' ? undefined : JSON.parse(text),
    losses: lines(losses).join('\n'),
    refusals,
  };
}

/** Runs git with an identity of its own. */
export function git(folder: string, ...args: string[]) {
  const identity = [
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
    '-c',
    'init.defaultBranch=main',
  ];
  return execFileSync('git', [...identity, ...args], {
    cwd: folder,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim();
}

export function commitAll(folder: string) {
  git(folder, 'init');
  git(folder, 'add', '-A');
  git(folder, 'commit', '-m', 'Save');
}
