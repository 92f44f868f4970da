import { hash } from 'node:crypto';
import type { Contract } from '../contract/contract.ts';
import { memoised } from '../contract/memo.ts';
import type { Database } from './database.ts';

interface Document {
  text: string;
  hash: Buffer;
}

const recentContractsOf = memoised<Database, Map<number, Contract>>(() => new Map());
const MAX_RECENT_CONTRACTS = 16;

export function hashOf(text: string): Buffer {
  return hash('sha256', text, 'buffer');
}

/** Returns the id of the one stored copy. */
export function storeText(store: Database, text: string): number {
  return storeDocument(store, { text, hash: hashOf(text) });
}

export function storeContract(store: Database, contract: Contract): number {
  return storeDocument(store, documentOf(contract));
}

/** Undefined when no session has run against it. */
export function findContract(store: Database, contract: Contract): number | undefined {
  return findDocument(store, documentOf(contract));
}

export function readText(store: Database, id: number): string {
  return store.value<string>('SELECT text FROM documents WHERE id = ?', id) ?? '';
}

/** The engine keeps what it derives from a contract by its identity, so recent ones are reused. */
export function readContract(store: Database, id: number): Contract {
  const recent = recentContractsOf(store);
  let contract = recent.get(id);
  if (!contract) {
    if (recent.size === MAX_RECENT_CONTRACTS) recent.clear();
    contract = JSON.parse(readText(store, id)) as Contract;
    recent.set(id, contract);
  }
  return contract;
}

export function dropUnusedDocuments(store: Database): void {
  store.run(`
    DELETE FROM documents
    WHERE NOT EXISTS (SELECT 1 FROM sessions WHERE contract = documents.id)
      AND NOT EXISTS (SELECT 1 FROM sessions WHERE first_contract = documents.id)
      AND NOT EXISTS (SELECT 1 FROM sessions WHERE tools = documents.id)`);
}

const documentOf = memoised((contract: Contract): Document => {
  const text = JSON.stringify(contract);
  return { text, hash: hashOf(text) };
});

function findDocument(store: Database, document: Document): number | undefined {
  return store.value('SELECT id FROM documents WHERE hash = ?', document.hash);
}

function storeDocument(store: Database, document: Document): number {
  return (
    findDocument(store, document) ??
    store.insert('INSERT INTO documents (hash, text) VALUES (@hash, @text)', document)
  );
}
