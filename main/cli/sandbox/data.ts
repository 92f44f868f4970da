import { readFileSync } from 'node:fs';
import { text as readAll } from 'node:stream/consumers';
import { nearestName } from '../../../app/contract/nearest.ts';
import { readRecords } from '../../../app/profile/sandbox/edit.ts';
import { COLLECTIONS } from '../../../app/profile/sandbox/records.ts';
import { SandboxState } from '../../../app/profile/sandbox/state.ts';
import { SWITCHES } from '../../../app/profile/sandbox/switches.ts';
import { explainFileErrors } from '../../../app/project/file-error.ts';
import { dataFolder } from '../../../app/store/data-folder.ts';
import { UserError } from '../../../app/user-error.ts';
import { counted } from '../terminal.ts';

export function showRecords(name: string | undefined): void {
  const collection = name === undefined ? undefined : known(name, COLLECTIONS, 'collection');
  withSandbox((state) => {
    if (collection) console.log(JSON.stringify(state.all(collection), null, 2));
    else for (const one of COLLECTIONS) console.log(`${one.padEnd(14)}${state.all(one).length}`);
  });
}

export async function putRecords(name: string, file: string): Promise<void> {
  const collection = known(name, COLLECTIONS, 'collection');
  const text =
    file === '-'
      ? await readAll(process.stdin)
      : new TextDecoder().decode(
          explainFileErrors(`Cannot read ${file}`, () => readFileSync(file)),
        );
  const records = readRecords(collection, text);
  withSandbox((state) => records.forEach((record) => state.put(collection, record)));
  console.error(`Put ${counted(records.length, 'record')} in ${collection}.`);
}

export function removeRecord(name: string, id: string): void {
  const collection = known(name, COLLECTIONS, 'collection');
  if (!withSandbox((state) => state.remove(collection, id)))
    throw new UserError(`There is no record ${id} in ${collection}.`);
}

export function setSwitches(settings: string[]): void {
  const changes = settings.map((setting) => {
    const [, name, position] = /^(.+)=(on|off)$/.exec(setting) ?? [];
    if (!name) throw new UserError(`Write ${setting} as NAME=on or NAME=off.`);
    return { name: known(name, SWITCHES, 'switch'), isOn: position === 'on' };
  });
  const switches = withSandbox((state) => {
    for (const { name, isOn } of changes) state.setSwitch(name, isOn);
    return state.switches();
  });
  for (const name of changes.length > 0 ? changes.map((change) => change.name) : SWITCHES)
    console.log(`${name}=${switches[name] ? 'on' : 'off'}`);
}

export function resetSandbox(): void {
  withSandbox((state) => state.reset());
  console.error('The sandbox holds the sample data again.');
}

function withSandbox<Result>(work: (state: SandboxState) => Result): Result {
  const state = new SandboxState(dataFolder());
  try {
    return state.atomically(() => work(state));
  } finally {
    state.close();
  }
}

function known<Name extends string>(given: string, names: readonly Name[], noun: string): Name {
  const name = names.find((one) => one === given);
  if (name) return name;
  const nearest = nearestName(given, names);
  const help = nearest ? `did you mean ${nearest}?` : `there are ${names.join(', ')}.`;
  throw new UserError(`The sandbox has no ${noun} ${given}; ${help}`);
}
