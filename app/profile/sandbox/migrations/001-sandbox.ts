export const sandbox = `
-- A collection is listed in the order of its positions.
CREATE TABLE records (
  position INTEGER PRIMARY KEY,
  collection TEXT NOT NULL,
  id TEXT NOT NULL,
  body TEXT NOT NULL CHECK (json_valid(body)),
  UNIQUE (collection, id)
) STRICT;

-- Only those that the user has set.
CREATE TABLE switches (name TEXT PRIMARY KEY, is_on INTEGER NOT NULL) STRICT;

CREATE TABLE uncommitted_reads (id TEXT PRIMARY KEY, agent TEXT NOT NULL) STRICT;

-- Has a row once the sample data is in, so that an emptied sandbox stays empty.
CREATE TABLE seeded (at TEXT NOT NULL) STRICT;
`;
