export const lateSecretTime: string = `
-- When the session was last judged to hold a secret, in milliseconds since 1970.
ALTER TABLE unmasked_sessions ADD noted_at INTEGER NOT NULL DEFAULT 0;
UPDATE unmasked_sessions SET noted_at = unixepoch() * 1000;
`;
