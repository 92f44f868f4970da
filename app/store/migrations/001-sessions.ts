export const sessions: string = `
-- Contracts and recorded tool lists, each stored once however many sessions share it.
CREATE TABLE documents (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  hash BLOB NOT NULL UNIQUE,
  text TEXT NOT NULL
) STRICT;

CREATE TABLE sessions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  project TEXT NOT NULL, -- a folder; empty for none
  fingerprint BLOB, -- null where a repeat is a new session
  origin TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  deleted_at INTEGER,
  first_contract INTEGER NOT NULL REFERENCES documents,
  contract INTEGER NOT NULL REFERENCES documents, -- the one behind its verdicts
  tools INTEGER REFERENCES documents,
  grounding TEXT,
  source TEXT NOT NULL,
  title TEXT NOT NULL,
  note TEXT NOT NULL DEFAULT '',
  heading TEXT NOT NULL -- JSON: the conversation without its events and tools
) STRICT;
CREATE UNIQUE INDEX sessions_by_fingerprint ON sessions (fingerprint, project);
CREATE INDEX sessions_by_project ON sessions (project, deleted_at);
CREATE INDEX sessions_by_contract ON sessions (contract, project);
CREATE INDEX sessions_by_first_contract ON sessions (first_contract);
CREATE INDEX sessions_by_tools ON sessions (tools) WHERE tools IS NOT NULL;
CREATE INDEX deleted_sessions ON sessions (deleted_at) WHERE deleted_at IS NOT NULL;

CREATE TABLE events (
  session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
  event INTEGER NOT NULL,
  json TEXT NOT NULL,
  PRIMARY KEY (session, event)
) STRICT;

CREATE TABLE tags (
  session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
  tag TEXT NOT NULL,
  PRIMARY KEY (session, tag)
) STRICT, WITHOUT ROWID;
CREATE INDEX tags_by_name ON tags (tag);

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

-- All that follows is derived from the above.

CREATE TABLE calls (
  session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
  event INTEGER NOT NULL,
  function TEXT NOT NULL,
  verdict TEXT NOT NULL,
  is_fault INTEGER NOT NULL,
  PRIMARY KEY (session, event)
) STRICT, WITHOUT ROWID;
CREATE INDEX calls_by_function ON calls (function, verdict);

CREATE TABLE findings (
  session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
  event INTEGER NOT NULL,
  code TEXT NOT NULL,
  path TEXT NOT NULL, -- with * for each list index
  severity TEXT NOT NULL,
  hint TEXT NOT NULL, -- empty for none
  function TEXT NOT NULL, -- these two repeat the call's, so that no filter needs a join
  verdict TEXT NOT NULL,
  PRIMARY KEY (session, event, code, path, severity, hint)
) STRICT, WITHOUT ROWID;

-- What an edit's impact is measured against.
CREATE TABLE outcomes (
  session INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
  json TEXT NOT NULL
) STRICT;

-- Sessions that hold a value which was declared secret only after they were stored.
CREATE TABLE unmasked_sessions (
  session INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
  -- When it was last judged to hold one, in milliseconds since 1970.
  noted_at INTEGER NOT NULL
) STRICT;

-- Sessions whose events or contract changed after their calls were judged.
CREATE TABLE stale_sessions (
  session INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE
) STRICT;

CREATE VIRTUAL TABLE search USING fts5(
  text,
  content = '',
  contentless_delete = 1,
  tokenize = 'unicode61 remove_diacritics 2'
);
`;
