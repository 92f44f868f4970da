import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Conversation, ConversationEvent } from '../../../app/conversation/conversation.ts';
import { readProject } from '../../../app/project/project.ts';
import type { Database } from '../../../app/store/database.ts';
import { listSessions } from '../../../app/store/list.ts';
import type { SessionFilter } from '../../../app/store/session.ts';
import { openStore } from '../../../app/store/store.ts';
import { tempFolder } from '../../support/folders.ts';

export const SHOP_FILE = 'src/main/java/Shop.java';

export const SHOP = `import ai.confiqure.Confiqure;
import java.util.List;
import jakarta.validation.constraints.NotNull;
import org.springframework.web.bind.annotation.*;

/** FLOW: find a listing, then change it. */
@Confiqure.Tool
@RestController
public class Shop {
    public record Query(String title) {}
    public record Listing(@NotNull String sku) {}
    public record Change(@NotNull String sku, int quantity) {}
    public record Batch(List<Change> changes) {}
    public record Login(String user, @Confiqure.Secret String password) {}

    @PostMapping("/find") public List<Listing> find(@RequestBody Query query) { return null; }
    @PostMapping("/stock") public void setStock(@RequestBody Change change) {}
    @PostMapping("/batch") public void setMany(@RequestBody Batch batch) {}
    @PostMapping("/login") public void logIn(@RequestBody Login login) {}
}
`;

export async function contractOf(source = SHOP, others: Record<string, string> = {}) {
  const files: Record<string, string> = { [SHOP_FILE]: source, ...others };
  return (await readProject({ paths: Object.keys(files), read: (path) => files[path]! })).contract;
}

export const user = (text: string): ConversationEvent => ({ kind: 'user', text });

export function call(operation: string, input: object, result?: unknown): ConversationEvent {
  return {
    kind: 'call',
    function: `Shop__${operation}`,
    arguments: JSON.stringify(input),
    ...(result !== undefined && { result: { kind: 'json', text: JSON.stringify(result) } }),
  };
}

export function chat(id: string, ...events: ConversationEvent[]): Conversation {
  return { id, kind: 'scenario', context: {}, events };
}

const findMug = [
  user('Set the blue mug to 40'),
  call('find', { title: 'blue mug' }, [{ sku: 'MUG-BLU-12' }]),
];

export const CLEAN = chat(
  'clean',
  ...findMug,
  call('setStock', { sku: 'MUG-BLU-12', quantity: 40 }),
);
export const INVENTED = chat(
  'invented',
  ...findMug,
  call('setStock', { sku: 'ZZ-9000', quantity: 40 }),
);
export const LOOKUP = chat('lookup', user('Any teapots?'), call('find', { title: 'teapots' }, []));

export function testStore(folder = tempFolder()) {
  const store = openStore(folder);
  onTestFinished(() => store.close());
  return store;
}

export function listed(store: Database, filter: SessionFilter = {}, project = '/shop') {
  return listSessions(store, project, filter, { offset: 0, limit: 500 }).sessions;
}

export function titles(store: Database, filter?: SessionFilter, project?: string) {
  return listed(store, filter, project).map(({ title }) => title);
}

/** Every byte of a data folder, the write-ahead log's too, in lower case as the search index has it. */
export function bytesIn(folder: string) {
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'latin1'));
  return files.join().toLowerCase();
}
