/** Step N takes a database from version N - 1 to N. A released step never changes; add another. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    handle TEXT NOT NULL,
    handle_key TEXT NOT NULL,
    bbs TEXT NOT NULL DEFAULT '',
    user_number TEXT NOT NULL DEFAULT '',
    password TEXT,
    sysop INTEGER NOT NULL DEFAULT 0,
    banned INTEGER NOT NULL DEFAULT 0,
    preferences TEXT NOT NULL DEFAULT '{}',
    created_at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX accounts_by_key ON accounts (handle_key);
  CREATE UNIQUE INDEX local_accounts ON accounts (handle_key) WHERE bbs = '';
  CREATE UNIQUE INDEX bbs_accounts ON accounts (bbs, user_number, handle) WHERE bbs <> '';

  CREATE TABLE saves (
    account_id INTEGER NOT NULL,
    door TEXT NOT NULL,
    slot TEXT NOT NULL,
    version INTEGER NOT NULL,
    state TEXT NOT NULL,
    holder TEXT NOT NULL,
    PRIMARY KEY (account_id, door, slot)
  ) STRICT;
  CREATE INDEX saves_by_slot ON saves (door, slot);

  CREATE TABLE word_sets (hash TEXT PRIMARY KEY, words TEXT NOT NULL) STRICT;

  CREATE TABLE results (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    door TEXT NOT NULL,
    mode TEXT NOT NULL,
    game TEXT NOT NULL,
    account_id INTEGER,
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    won INTEGER NOT NULL,
    detail TEXT NOT NULL,
    share TEXT NOT NULL,
    day TEXT NOT NULL,
    listed INTEGER NOT NULL,
    on_time INTEGER NOT NULL,
    UNIQUE (account_id, door, game)
  ) STRICT;
  CREATE INDEX high_scores ON results (door, score DESC, id) WHERE mode = 'solo' AND listed = 1;
  CREATE INDEX daily_scores ON results (door, day) WHERE mode = 'daily' AND listed = 1;

  CREATE TABLE puzzles (
    door TEXT NOT NULL,
    name TEXT NOT NULL,
    version INTEGER NOT NULL,
    state TEXT NOT NULL,
    live_until INTEGER,
    PRIMARY KEY (door, name)
  ) STRICT;

  CREATE TABLE settings (
    door TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (door, key)
  ) STRICT;

  CREATE TABLE suggestions (word TEXT NOT NULL, who TEXT NOT NULL, PRIMARY KEY (word, who)) STRICT;
  CREATE INDEX suggestions_by_who ON suggestions (who);

  CREATE TABLE processes (id TEXT PRIMARY KEY, callers TEXT NOT NULL, seen_at INTEGER NOT NULL) STRICT;
  CREATE TABLE notices (id INTEGER PRIMARY KEY AUTOINCREMENT, body TEXT NOT NULL, at INTEGER NOT NULL) STRICT;
  `,
  `
  CREATE TABLE login_tokens (
    hash TEXT PRIMARY KEY,
    account_id INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX login_tokens_by_account ON login_tokens (account_id);
  CREATE INDEX login_tokens_by_expiry ON login_tokens (expires_at);
  CREATE TRIGGER revoke_tokens AFTER UPDATE OF password, banned ON accounts
    WHEN new.password IS NOT old.password OR new.banned = 1
    BEGIN DELETE FROM login_tokens WHERE account_id = old.id; END;
  CREATE TRIGGER delete_tokens AFTER DELETE ON accounts
    BEGIN DELETE FROM login_tokens WHERE account_id = old.id; END;
  `,
];
