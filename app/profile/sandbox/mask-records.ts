import { COLLECTIONS, RECORD_SCHEMAS } from './records.ts';
import { SEED } from './seed.ts';
import type { SandboxState } from './state.ts';

/**
 * A turn may be committed before a later call shows that it held a secret. Untouched sample
 * records are left alone: they can match only by chance.
 */
export function maskRecords(state: SandboxState, mask: (json: string) => string): void {
  let hasChanged = false;
  state.atomically(() => {
    for (const collection of COLLECTIONS) {
      const samples = new Set(SEED[collection].map((record) => JSON.stringify(record)));
      for (const record of state.all(collection)) {
        const text = JSON.stringify(record);
        const masked = samples.has(text) ? text : mask(text);
        if (masked === text) continue;
        const { data } = RECORD_SCHEMAS[collection].safeParse(JSON.parse(masked));
        if (!data) continue;
        if (data.id !== record.id) state.remove(collection, record.id);
        state.put(collection, data);
        hasChanged = true;
      }
    }
  });
  if (hasChanged) state.eraseEarlierStates();
}
