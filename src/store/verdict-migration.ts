const COLUMNS = `
  -- A seat's verdict. A solo game does not count if its player had finished the same puzzle before.
  ALTER TABLE seats ADD COLUMN place INTEGER NOT NULL DEFAULT 1;
  ALTER TABLE seats ADD COLUMN won INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE seats ADD COLUMN was_away INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE seats ADD COLUMN counts INTEGER NOT NULL DEFAULT 1;
  -- When a live seat's player left, on the match's clock.
  ALTER TABLE seats ADD COLUMN left_at INTEGER;
  -- Whose a live seat was, before the match left that account's record.
  ALTER TABLE seats ADD COLUMN former_account_id INTEGER;
  UPDATE seats SET former_account_id = CAST(substr(holder, 9) AS INTEGER), holder = '' WHERE holder LIKE 'account %';
  ALTER TABLE matches ADD COLUMN challenge_id INTEGER;
  UPDATE matches SET challenge_id = CAST(substr(name, 11) AS INTEGER) WHERE mode = 'challenge';
  ALTER TABLE invitations ADD COLUMN account_id INTEGER;

  -- A place among all who played a ranked daily or a challenge. It moves as others finish, and "won" with it.
  ALTER TABLE results ADD COLUMN place INTEGER;
  -- What the game calls the puzzle, if a player can meet it twice.
  ALTER TABLE results ADD COLUMN puzzle TEXT;

  -- The time zone that days are counted in, and the day that was under way when it last changed.
  CREATE TABLE calendar (time_zone TEXT NOT NULL, earliest_day TEXT NOT NULL) STRICT;
  -- Days that a change of time zone cut short. Missing one breaks no streak.
  CREATE TABLE short_days (day TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
  -- The newest remark that an account has read on one daily, while that is newer than visits.seen_line.
  CREATE TABLE remarks_read (
    account_id INTEGER NOT NULL,
    door TEXT NOT NULL,
    day TEXT NOT NULL,
    seen_line INTEGER NOT NULL,
    PRIMARY KEY (account_id, door, day)
  ) STRICT, WITHOUT ROWID;`;

const JUDGE_SEATS = `
  UPDATE seats SET won = coalesce(
      (SELECT won FROM results WHERE account_id = seats.account_id AND door = matches.door
        AND game = iif(matches.name = '', 'match ' || matches.id, matches.name)),
      iif(door = 'wordo', detail LIKE 'won%', NOT resigned))
    FROM matches WHERE id = match_id AND stage = 'over' AND mode <> 'live';
  -- A lone Wordo that was neither won nor resigned is lost if the Amiga's last guess was the caller's word.
  UPDATE seats SET place = 2 FROM matches WHERE id = match_id AND stage = 'over' AND mode <> 'live'
    AND (resigned OR (door = 'wordo' AND NOT won AND iif(mode = 'solo', (
      SELECT move ->> '$.word' FROM moves WHERE match_id = id AND json_valid(move) ORDER BY number DESC) = coalesce(
        nullif(iif(json_valid(puzzle), puzzle ->> '$.me.secret', ''), ''),
        (SELECT move ->> '$.word' FROM moves WHERE match_id = id AND number = 0 AND json_valid(move))),
      detail <> 'drawn')));
  UPDATE seats SET place = judged.place, won = judged.place = 1 AND merit > 0 FROM (
      SELECT *, rank() OVER (PARTITION BY match_id ORDER BY merit DESC) AS place FROM (
        SELECT match_id, seat, iif(resigned OR detail IN ('resigned', 'forfeited'), -1,
          iif(door = 'wordo', detail LIKE 'won%', score)) AS merit
        FROM matches JOIN seats ON match_id = id WHERE stage = 'over' AND mode = 'live')) AS judged
    WHERE seats.match_id = judged.match_id AND seats.seat = judged.seat;
  UPDATE seats SET counts = 0 WHERE (match_id, seat) IN (SELECT match_id, seat FROM (
    SELECT match_id, seat, row_number() OVER (PARTITION BY account_id, puzzle ->> '$.board' ORDER BY touched_at, id) AS meeting
    FROM matches JOIN seats ON match_id = id
    WHERE stage = 'over' AND mode = 'solo' AND door = 'lettrix' AND iif(json_valid(puzzle), puzzle ->> '$.board', NULL) NOT NULL)
    WHERE meeting > 1);`;

/** A live result went to nobody, or to an account that had gone, if its seat changed hands during the match. */
const CORRECT_LIVE_RESULTS = `
  DELETE FROM results WHERE mode IN ('live', 'amiga') AND account_id NOT IN (SELECT id FROM accounts);
  CREATE TEMP TABLE live_seats AS
    SELECT match_id, seat, account_id, door, touched_at, (SELECT id FROM results
      WHERE account_id = seats.account_id AND door = matches.door AND game = 'match ' || match_id) AS result_id
    FROM matches JOIN seats ON match_id = id WHERE stage = 'over' AND mode = 'live' AND account_id NOT NULL;
  UPDATE results SET won = seats.won FROM live_seats JOIN seats USING (match_id, seat) WHERE results.id = result_id;
  INSERT OR IGNORE INTO results (door, mode, game, account_id, name, score, won, detail, share, day, listed, on_time)
    SELECT door, iif((SELECT count(*) FROM seats WHERE match_id = lost.match_id AND strength IS NULL) > 1, 'live', 'amiga'),
      'match ' || match_id, lost.account_id, name, score, won, detail, '', date(touched_at / 1000, 'unixepoch'), 0, 0
    FROM live_seats AS lost JOIN seats USING (match_id, seat) WHERE result_id IS NULL;
  INSERT INTO head_to_head
    SELECT one.account_id, other.account_id, one.place < other.place, one.place > other.place, one.place = other.place
    FROM (live_seats JOIN seats USING (match_id, seat, account_id)) AS one
      JOIN (live_seats JOIN seats USING (match_id, seat, account_id)) AS other USING (match_id)
    WHERE one.account_id <> other.account_id AND (one.result_id IS NULL OR other.result_id IS NULL)
    ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, losses = losses + excluded.losses, draws = draws + excluded.draws;
  DROP TABLE live_seats;`;

/** Days that 1.0.0 dealt keep its rule, that the earlier of two equals stands higher, so no champion changes. */
const PLACE_RESULTS = `
  UPDATE results SET place = placed.place, won = iif(players > 1, placed.place = 1 AND score > 0, won) FROM (
      SELECT id, count(*) OVER (PARTITION BY day, door) AS players, rank() OVER (PARTITION BY day, door ORDER BY score DESC, tie_break DESC, id * EXISTS (
        SELECT 1 FROM puzzles WHERE puzzles.door = results.door AND puzzles.name = 'daily:' || day AND ranking = 'score')) AS place
      FROM results WHERE mode = 'daily' AND listed = 1) AS placed
    WHERE results.id = placed.id;
  UPDATE results SET won = 0 WHERE on_time = 1 AND listed = 0;
  DROP INDEX daily_scores;
  CREATE INDEX daily_scores ON results (day, door, score DESC, tie_break DESC, account_id, place, won)
    WHERE mode = 'daily' AND listed = 1;

  CREATE TEMP TABLE tries AS
    SELECT *, rank() OVER (PARTITION BY challenge_id ORDER BY score DESC, tie_break DESC) AS place,
      count(*) OVER whole AS players, max(is_sender) OVER whole AS has_sender FROM (
      SELECT challenge_id, matches.door, matches.name AS game, account_id, seats.name, score, tie_break, detail, touched_at,
        account_id = from_account_id AS is_sender
      FROM matches JOIN seats ON match_id = matches.id JOIN challenges ON challenges.id = challenge_id WHERE stage = 'over')
    WINDOW whole AS (PARTITION BY challenge_id);
  DELETE FROM tries WHERE players < 2 OR NOT has_sender;
  INSERT OR IGNORE INTO results (door, mode, game, account_id, name, score, tie_break, won, detail, share, day, listed, on_time)
    SELECT door, 'challenge', game, account_id, name, score, tie_break, 0, detail, '', date(touched_at / 1000, 'unixepoch'), 0, 0
    FROM tries WHERE is_sender AND account_id IN (SELECT id FROM accounts);
  UPDATE results SET place = tries.place, won = tries.place = 1 AND tries.score > 0 FROM tries
    WHERE results.account_id = tries.account_id AND results.door = tries.door AND results.game = tries.game;
  DROP TABLE tries;

  DELETE FROM totals;
  INSERT INTO totals SELECT account_id, door, mode, count(*), sum(won), max(score)
    FROM results WHERE account_id NOT NULL GROUP BY account_id, door, mode;
  CREATE TRIGGER win_totalled AFTER UPDATE OF won ON results WHEN new.won <> old.won BEGIN
    UPDATE totals SET wins = wins + new.won - old.won WHERE account_id = new.account_id AND door = new.door AND mode = new.mode;
  END;`;

/**
 * Lettrix named a result after the first, in alphabetical order, of its board's eight turns and mirrors. It now
 * uses the board as it stands, so a result is renamed if the account still has that board saved or under way.
 */
const NAME_PUZZLES = `
  UPDATE results SET puzzle = game WHERE door = 'lettrix' AND mode = 'solo' AND game LIKE 'board:%';
  UPDATE results SET puzzle = 'board:' || (state ->> '$.board') FROM puzzles
    WHERE results.door = 'lettrix' AND puzzles.door = 'lettrix' AND puzzles.name = game AND json_valid(state);
  WITH RECURSIVE
    held (account_id, board) AS (
      SELECT account_id, state ->> '$.board' FROM saves WHERE door = 'lettrix' AND json_valid(state)
      UNION SELECT account_id, puzzle ->> '$.board' FROM matches JOIN seats ON match_id = id
        WHERE stage = 'playing' AND mode = 'solo' AND door = 'lettrix' AND json_valid(puzzle)),
    tiles (tile) AS (SELECT 0 UNION ALL SELECT tile + 1 FROM tiles WHERE tile < 15),
    forms (account_id, board, form, turns) AS (
      SELECT account_id, board, board, 0 FROM held
      UNION ALL SELECT account_id, board, (SELECT group_concat(substr(board, 4 + tile - 2 * (tile % 4), 1), '' ORDER BY tile) FROM tiles), 0 FROM held
      UNION ALL SELECT account_id, board, (SELECT group_concat(substr(form, 13 - 4 * (tile % 4) + tile / 4, 1), '' ORDER BY tile) FROM tiles), turns + 1
        FROM forms WHERE turns < 3)
  UPDATE results SET puzzle = 'board:' || board FROM forms
    WHERE results.account_id = forms.account_id AND door = 'lettrix' AND game = 'board:' || form;
  CREATE INDEX results_by_puzzle ON results (door, puzzle, account_id) WHERE puzzle NOT NULL;`;

/** Finding Wordo's word does not by itself win a daily or a challenge. */
const REWORD_DETAILS = `
  UPDATE results SET detail = replace(detail, 'won', 'found it')
    WHERE door = 'wordo' AND mode IN ('daily', 'challenge') AND detail LIKE 'won in %';
  UPDATE seats SET detail = replace(detail, 'won', 'found it') FROM matches
    WHERE id = match_id AND door = 'wordo' AND mode IN ('daily', 'challenge') AND detail LIKE 'won in %';`;

/** The migration that stores each match's verdict, and corrects what release 1.1.0 recorded where it can. */
export const ONE_VERDICT = [
  COLUMNS,
  JUDGE_SEATS,
  CORRECT_LIVE_RESULTS,
  PLACE_RESULTS,
  NAME_PUZZLES,
  REWORD_DETAILS,
].join('\n');
