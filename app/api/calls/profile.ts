import { z } from 'zod';
import { PROFILE_NAMES, readOptions } from '../../profile/options.ts';
import { saveRecord } from '../../profile/sandbox/edit.ts';
import { COLLECTIONS } from '../../profile/sandbox/records.ts';
import type { Collection } from '../../profile/sandbox/records.ts';
import { SWITCHES } from '../../profile/sandbox/switches.ts';
import { defineCall } from '../call.ts';
import { recordTypeOf } from '../profile/collections.ts';
import { sandboxService } from '../profile/service.ts';
import { projectService } from '../project/service.ts';

const nothing = z.object({});
const inCollection = z.object({ collection: z.enum(COLLECTIONS) });

export const profileCalls = {
  /** What the open project offers, with its unsaved edits. `options` is absent while the catalog is off. */
  'profile.choice': defineCall(nothing, async (_input, services) => {
    const { settings, contract } = await (await services.use(projectService).require()).edited();
    const ownList = contract.toolClasses.find((one) => one.source === 'profile' && one.location);
    const known = settings.profileTools?.filter((name) => PROFILE_NAMES.includes(name));
    return {
      options: known && readOptions(known),
      ownList: ownList?.location?.file,
    };
  }),

  'sandbox.overview': defineCall(nothing, (_input, services) => {
    const { state } = services.use(sandboxService);
    const counts = COLLECTIONS.map((collection) => [collection, state.all(collection).length]);
    return {
      switches: state.switches(),
      counts: Object.fromEntries(counts) as Record<Collection, number>,
    };
  }),

  'sandbox.records': defineCall(inCollection, ({ collection }, services) => ({
    collection,
    records: services.use(sandboxService).state.all(collection),
    ...recordTypeOf(collection),
  })),

  'sandbox.save': defineCall(
    inCollection.extend({ text: z.string(), original: z.string().optional() }),
    ({ collection, text, original }, services) =>
      services.use(sandboxService).change((state) => saveRecord(state, collection, text, original)),
  ),

  'sandbox.remove': defineCall(
    inCollection.extend({ id: z.string() }),
    ({ collection, id }, services) =>
      services.use(sandboxService).change((state) => state.remove(collection, id)),
  ),

  'sandbox.switch': defineCall(
    z.object({ name: z.enum(SWITCHES), isOn: z.boolean() }),
    ({ name, isOn }, services) =>
      services.use(sandboxService).change((state) => state.setSwitch(name, isOn)),
  ),

  'sandbox.reset': defineCall(nothing, (_input, services) =>
    services.use(sandboxService).change((state) => state.reset()),
  ),

  'sandbox.answer': defineCall(
    z.object({ function: z.string(), body: z.string() }),
    async ({ function: name, body }, services) => {
      const contract = await services.use(projectService).editedContract();
      return services.use(sandboxService).answer(contract, name, body);
    },
  ),

  /** Null while the sandbox is not being served. */
  'sandbox.server': defineCall(
    nothing,
    (_input, services) => services.use(sandboxService).status ?? null,
  ),

  'sandbox.start': defineCall(
    z.object({ port: z.int().min(0).max(65_535) }),
    ({ port }, services) => services.use(sandboxService).start(port),
  ),

  'sandbox.stop': defineCall(nothing, (_input, services) => services.use(sandboxService).stop()),
};

export interface ProfileEvents {
  /** Its data, a switch or its server. */
  'sandbox.changed': Record<string, never>;
}
