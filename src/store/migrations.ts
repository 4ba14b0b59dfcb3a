import { ONE_VERDICT } from './verdict-migration.ts';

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
  `
  CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    door TEXT NOT NULL,
    mode TEXT NOT NULL,
    name TEXT NOT NULL DEFAULT '',
    day TEXT NOT NULL DEFAULT '',
    ranking TEXT NOT NULL,
    stage TEXT NOT NULL,
    version INTEGER NOT NULL,
    puzzle TEXT,
    word_set TEXT,
    clock INTEGER NOT NULL DEFAULT 0,
    touched_at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX matches_by_stage ON matches (stage, mode, touched_at);
  CREATE INDEX matches_by_name ON matches (door, name) WHERE name <> '';

  CREATE TABLE seats (
    match_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    account_id INTEGER,
    name TEXT NOT NULL,
    slot TEXT,
    address TEXT NOT NULL DEFAULT '',
    holder TEXT NOT NULL DEFAULT '',
    seen_at INTEGER,
    strength TEXT,
    notepad TEXT NOT NULL DEFAULT '',
    resigned INTEGER NOT NULL DEFAULT 0,
    score INTEGER NOT NULL DEFAULT 0,
    tie_break INTEGER NOT NULL DEFAULT 0,
    detail TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (match_id, seat)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX seats_by_account ON seats (account_id, match_id);
  CREATE UNIQUE INDEX seats_by_slot ON seats (account_id, slot) WHERE slot IS NOT NULL;

  CREATE TABLE moves (
    match_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    at INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE invitations (match_id INTEGER NOT NULL, call_id TEXT NOT NULL, PRIMARY KEY (match_id, call_id)) STRICT;

  CREATE TRIGGER match_deleted AFTER DELETE ON matches BEGIN
    DELETE FROM seats WHERE match_id = old.id;
    DELETE FROM moves WHERE match_id = old.id;
    DELETE FROM invitations WHERE match_id = old.id;
  END;

  -- A game under way becomes a match that starts where the game stood. Named saves stay as they are.
  INSERT INTO matches (id, door, mode, name, day, ranking, stage, version, puzzle, word_set, touched_at)
    SELECT rowid, door, iif(slot = 'current', 'solo', 'daily'),
      iif(slot = 'current', '', 'daily:' || substr(slot, -10)), iif(slot = 'current', '', substr(slot, -10)),
      iif(slot LIKE 'late:%', 'none', 'score'), 'playing', version, state,
      iif(door = 'wordo' AND json_valid(state), CAST(state ->> '$.words' AS TEXT), NULL), unixepoch() * 1000
    FROM saves WHERE slot NOT LIKE 'named:%';
  INSERT INTO seats (match_id, seat, account_id, name, slot)
    SELECT saves.rowid, 0, account_id, coalesce((SELECT handle FROM accounts WHERE id = account_id), ''),
      door || iif(slot = 'current', ' solo', ' daily:' || substr(slot, -10))
    FROM saves WHERE slot NOT LIKE 'named:%' ON CONFLICT DO NOTHING;
  DELETE FROM saves WHERE slot NOT LIKE 'named:%';
  DROP INDEX saves_by_slot;
  ALTER TABLE saves DROP COLUMN holder;

  DELETE FROM puzzles WHERE live_until IS NOT NULL;
  ALTER TABLE puzzles DROP COLUMN live_until;
  ALTER TABLE puzzles ADD COLUMN ranking TEXT NOT NULL DEFAULT 'score';
  ALTER TABLE puzzles ADD COLUMN word_set TEXT;
  UPDATE puzzles SET word_set = CAST(state ->> '$.words' AS TEXT) WHERE door = 'wordo' AND json_valid(state);

  CREATE TABLE daily_answers (door TEXT NOT NULL, answer TEXT NOT NULL, PRIMARY KEY (door, answer)) STRICT, WITHOUT ROWID;
  INSERT OR IGNORE INTO daily_answers
    SELECT door, coalesce(state ->> '$.rival.secret', state ->> '$.level.rack.letters') FROM puzzles WHERE json_valid(state);

  ALTER TABLE results ADD COLUMN tie_break INTEGER NOT NULL DEFAULT 0;

  ALTER TABLE word_sets ADD COLUMN used_at INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX matches_by_word_set ON matches (word_set) WHERE word_set IS NOT NULL;
  CREATE TABLE upkeep (begun_at INTEGER NOT NULL) STRICT;
  INSERT INTO upkeep VALUES (0);
  `,
  `
  CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    door TEXT NOT NULL,
    from_account_id INTEGER NOT NULL,
    to_account_id INTEGER,
    source_id INTEGER,
    sent_at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX challenges_by_time ON challenges (sent_at);
  CREATE INDEX challenges_by_sender ON challenges (from_account_id, sent_at);
  CREATE INDEX challenges_by_receiver ON challenges (to_account_id);
  CREATE INDEX challenges_by_source ON challenges (source_id);

  CREATE TABLE challenge_answers (
    challenge_id INTEGER NOT NULL,
    account_id INTEGER NOT NULL,
    answer TEXT NOT NULL,
    PRIMARY KEY (challenge_id, account_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX challenge_answers_by_account ON challenge_answers (account_id, answer);

  CREATE TRIGGER challenge_deleted AFTER DELETE ON challenges BEGIN
    DELETE FROM challenge_answers WHERE challenge_id = old.id;
    DELETE FROM matches WHERE door = old.door AND name = 'challenge:' || old.id AND name <> '';
    DELETE FROM puzzles WHERE door = old.door AND name = 'challenge:' || old.id;
  END;

  CREATE TABLE head_to_head (
    account_id INTEGER NOT NULL,
    rival_account_id INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    PRIMARY KEY (account_id, rival_account_id)
  ) STRICT, WITHOUT ROWID;

  ALTER TABLE puzzles ADD COLUMN finishers INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE puzzles ADD COLUMN finds TEXT NOT NULL DEFAULT '[]';

  -- A rematch names the match before it, and its seats carry the running totals on.
  ALTER TABLE matches ADD COLUMN previous_id INTEGER;
  ALTER TABLE matches ADD COLUMN round INTEGER NOT NULL DEFAULT 1;
  CREATE UNIQUE INDEX rematches ON matches (previous_id) WHERE previous_id IS NOT NULL;
  ALTER TABLE seats ADD COLUMN wins INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE seats ADD COLUMN points INTEGER NOT NULL DEFAULT 0;

  CREATE TABLE totals (
    account_id INTEGER NOT NULL,
    door TEXT NOT NULL,
    mode TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    best INTEGER NOT NULL,
    PRIMARY KEY (account_id, door, mode)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO totals SELECT account_id, door, mode, count(*), sum(won), max(score)
    FROM results WHERE account_id NOT NULL GROUP BY account_id, door, mode;
  CREATE TRIGGER result_totalled AFTER INSERT ON results WHEN new.account_id NOT NULL BEGIN
    INSERT INTO totals VALUES (new.account_id, new.door, new.mode, 1, new.won, new.score)
      ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + new.won, best = max(best, new.score);
  END;
  CREATE TRIGGER result_untotalled AFTER DELETE ON results BEGIN
    UPDATE totals SET games = games - 1, wins = wins - old.won, best = iif(best > old.score, best, coalesce(
        (SELECT max(score) FROM results WHERE account_id = old.account_id AND door = old.door AND mode = old.mode), 0))
      WHERE account_id = old.account_id AND door = old.door AND mode = old.mode;
  END;
  `,
  `
  DROP INDEX daily_scores;
  CREATE INDEX daily_scores ON results (day, door, score DESC, tie_break DESC, account_id)
    WHERE mode = 'daily' AND listed = 1;
  CREATE INDEX removed_dailies ON results (day, door) WHERE on_time = 1 AND listed = 0;
  CREATE INDEX puzzles_ranked_by_score ON puzzles (door, name) WHERE ranking = 'score';

  CREATE TABLE standings (
    month TEXT NOT NULL,
    place INTEGER NOT NULL,
    account_id INTEGER NOT NULL,
    points INTEGER NOT NULL,
    days INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (month, place, account_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX champions ON standings (month) WHERE place = 1;

  -- The months whose daily tables have changed since their standings were stored. Each change has a new stamp.
  CREATE TABLE open_months (month TEXT PRIMARY KEY, stamp INTEGER NOT NULL DEFAULT (random() >> 12)) STRICT, WITHOUT ROWID;
  INSERT INTO open_months (month)
    SELECT DISTINCT substr(day, 1, 7) FROM results WHERE mode = 'daily' AND listed = 1;
  CREATE TRIGGER daily_added AFTER INSERT ON results WHEN new.mode = 'daily' AND new.listed = 1
    BEGIN INSERT INTO open_months (month) VALUES (substr(new.day, 1, 7)) ON CONFLICT DO UPDATE SET stamp = excluded.stamp; END;
  CREATE TRIGGER daily_changed AFTER UPDATE OF listed, account_id ON results WHEN old.mode = 'daily' AND old.listed = 1
    BEGIN INSERT INTO open_months (month) VALUES (substr(old.day, 1, 7)) ON CONFLICT DO UPDATE SET stamp = excluded.stamp; END;
  CREATE TRIGGER daily_deleted AFTER DELETE ON results WHEN old.mode = 'daily' AND old.listed = 1
    BEGIN INSERT INTO open_months (month) VALUES (substr(old.day, 1, 7)) ON CONFLICT DO UPDATE SET stamp = excluded.stamp; END;

  -- A line with a door and a day is a remark on that daily.
  CREATE TABLE wall (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id INTEGER NOT NULL,
    door TEXT NOT NULL,
    day TEXT NOT NULL,
    text TEXT NOT NULL,
    at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX wall_by_daily ON wall (door, day);
  CREATE TABLE wall_writers (
    account_id INTEGER PRIMARY KEY,
    muted INTEGER NOT NULL DEFAULT 0,
    rested_at INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX muted_writers ON wall_writers (account_id) WHERE muted = 1;

  CREATE TABLE visits (
    account_id INTEGER PRIMARY KEY,
    called_at INTEGER NOT NULL DEFAULT 0,
    seen_day TEXT NOT NULL DEFAULT '',
    seen_result INTEGER NOT NULL DEFAULT 0,
    seen_line INTEGER NOT NULL DEFAULT 0,
    streak_after TEXT NOT NULL DEFAULT ''
  ) STRICT;
  CREATE INDEX last_callers ON visits (called_at);
  `,
  `
  -- How many of a game's high scores have each score, so that no total, place or page needs the whole list.
  CREATE TABLE score_counts (
    door TEXT NOT NULL,
    score INTEGER NOT NULL,
    results INTEGER NOT NULL,
    PRIMARY KEY (door, score DESC)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO score_counts
    SELECT door, score, count(*) FROM results WHERE mode = 'solo' AND listed = 1 GROUP BY door, score;
  CREATE TRIGGER score_counted AFTER INSERT ON results WHEN new.mode = 'solo' AND new.listed = 1 BEGIN
    INSERT INTO score_counts VALUES (new.door, new.score, 1) ON CONFLICT DO UPDATE SET results = results + 1;
  END;
  CREATE TRIGGER score_relisted AFTER UPDATE OF listed ON results WHEN new.mode = 'solo' BEGIN
    INSERT INTO score_counts VALUES (new.door, new.score, new.listed - old.listed)
      ON CONFLICT DO UPDATE SET results = results + excluded.results;
  END;
  CREATE TRIGGER score_uncounted AFTER DELETE ON results WHEN old.mode = 'solo' AND old.listed = 1 BEGIN
    UPDATE score_counts SET results = results - 1 WHERE door = old.door AND score = old.score;
  END;

  -- Runs of days on which an account began a game's daily, and later finished it.
  CREATE TABLE streaks (
    account_id INTEGER NOT NULL,
    door TEXT NOT NULL,
    first_day TEXT NOT NULL,
    last_day TEXT NOT NULL,
    PRIMARY KEY (account_id, door, first_day)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO streaks SELECT account_id, door, min(day), max(day) FROM (
    SELECT account_id, door, day, julianday(day) - row_number() OVER (PARTITION BY account_id, door ORDER BY day) AS run
    FROM results NOT INDEXED WHERE on_time = 1 AND account_id NOT NULL) GROUP BY account_id, door, run;
  -- A try can end days late, and so join two runs. Of the runs that the calendar cannot reach, the longest is kept.
  CREATE TRIGGER streak_extended AFTER INSERT ON results WHEN new.on_time = 1 AND new.account_id NOT NULL BEGIN
    INSERT INTO streaks VALUES (new.account_id, new.door,
      coalesce((SELECT first_day FROM streaks
        WHERE account_id = new.account_id AND door = new.door AND last_day = date(new.day, '-1 day')), new.day),
      coalesce((SELECT last_day FROM streaks
        WHERE account_id = new.account_id AND door = new.door AND first_day = date(new.day, '+1 day')), new.day))
      ON CONFLICT DO UPDATE SET last_day = excluded.last_day;
    DELETE FROM streaks WHERE account_id = new.account_id AND door = new.door AND first_day = date(new.day, '+1 day');
    DELETE FROM streaks WHERE account_id = new.account_id AND door = new.door AND first_day IN (
      SELECT first_day FROM streaks
      WHERE account_id = new.account_id AND door = new.door AND last_day < date(new.day, '-400 days')
      ORDER BY julianday(last_day) - julianday(first_day) DESC LIMIT -1 OFFSET 1);
  END;
  CREATE TRIGGER streak_broken AFTER DELETE ON results WHEN old.on_time = 1 BEGIN
    INSERT INTO streaks SELECT account_id, door, date(old.day, '+1 day'), last_day FROM streaks
      WHERE account_id = old.account_id AND door = old.door AND first_day <= old.day AND last_day > old.day;
    DELETE FROM streaks WHERE account_id = old.account_id AND door = old.door AND first_day = old.day;
    UPDATE streaks SET last_day = date(old.day, '-1 day')
      WHERE account_id = old.account_id AND door = old.door AND first_day < old.day AND last_day >= old.day;
  END;

  DROP INDEX accounts_by_key;
  CREATE INDEX accounts_by_key ON accounts (handle_key, bbs);
  CREATE INDEX unbanned_accounts ON accounts (handle_key, bbs) WHERE banned = 0;
  CREATE INDEX banned_accounts ON accounts (id) WHERE banned = 1;
  CREATE INDEX closest_rivals ON head_to_head (account_id, wins + losses + draws DESC, rival_account_id, wins, losses, draws);
  `,
  `
  -- One row. A backup names this id, so that another board's backup never replaces it.
  CREATE TABLE board (id TEXT NOT NULL) STRICT;
  INSERT INTO board VALUES (lower(hex(randomblob(16))));
  `,
  `
  CREATE TABLE sign_up_codes (
    hash TEXT PRIMARY KEY,
    label TEXT NOT NULL,
    uses_left INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
  ) STRICT;
  `,
  ONE_VERDICT,
  `
  -- Those that [notify] names. "day" is the last whose start they have been told of.
  CREATE TABLE receivers (
    name TEXT PRIMARY KEY,
    day TEXT NOT NULL,
    busy_until INTEGER NOT NULL DEFAULT 0,
    table_sent_at INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    receiver TEXT NOT NULL,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    player_id INTEGER,
    at INTEGER NOT NULL,
    tries INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE TRIGGER outbox_limited AFTER INSERT ON outbox BEGIN
    DELETE FROM outbox WHERE id <= new.id - 1000;
  END;
  CREATE TRIGGER challenge_announced AFTER INSERT ON challenges BEGIN
    INSERT INTO outbox (receiver, kind, subject, at) SELECT name, 'challenge', new.id, new.sent_at FROM receivers;
  END;
  -- Account 0 stands for one that has been deleted.
  CREATE TRIGGER answer_announced AFTER INSERT ON challenge_answers
    WHEN new.answer IN ('won', 'lost', 'drawn') AND new.account_id <> 0 BEGIN
    INSERT INTO outbox (receiver, kind, subject, player_id, at)
      SELECT name, 'challenge-result', new.challenge_id, new.account_id, coalesce((
        SELECT max(touched_at) FROM seats JOIN matches ON matches.id = match_id
        WHERE account_id = new.account_id AND challenge_id = new.challenge_id), 0)
      FROM receivers;
  END;
  -- A table is open once its host has sat down. A rematch is only for those who played before.
  CREATE TRIGGER table_announced AFTER INSERT ON seats WHEN new.seat = 0 AND new.seen_at NOT NULL BEGIN
    INSERT INTO outbox (receiver, kind, subject, player_id, at)
      SELECT receivers.name, 'table', id, new.account_id, new.seen_at FROM receivers, matches
      WHERE id = new.match_id AND stage = 'open' AND previous_id IS NULL;
  END;
  `,
];
