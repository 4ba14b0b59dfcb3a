import { Accounts } from './accounts.ts';
import { Calendar } from './calendar.ts';
import { Challenges } from './challenges.ts';
import { Dailies } from './dailies.ts';
import type { Database } from './database.ts';
import { LiveSeats } from './live-seats.ts';
import { LoginTokens } from './login-tokens.ts';
import { Matches } from './matches.ts';
import { Outbox } from './outbox.ts';
import { Presence } from './presence.ts';
import { Puzzles } from './puzzles.ts';
import { Results } from './results.ts';
import { Rivals } from './rivals.ts';
import { Saves } from './saves.ts';
import { Scores } from './scores.ts';
import { Settings } from './settings.ts';
import { SignUpCodes } from './sign-up-codes.ts';
import { Standings } from './standings.ts';
import { Streaks } from './streaks.ts';
import { Suggestions } from './suggestions.ts';
import { Upkeep } from './upkeep.ts';
import { Visits } from './visits.ts';
import { Wall } from './wall.ts';

/**
 * Every table of the store: a line here makes it `store.NAME`, with async methods. A method that meets a lock
 * is run again from its start, so before its first write it must do nothing but read.
 */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the list is its own type
export function openTables(db: Database) {
  const accounts = new Accounts(db);
  const results = new Results(db);
  const rivals = new Rivals(db);
  const matches = new Matches(db, results, (id, finds) => rivals.countFinished(id, finds));
  const puzzles = new Puzzles(db);
  const settings = new Settings(db);
  return {
    accounts,
    signUpCodes: new SignUpCodes(db, accounts),
    saves: new Saves(db),
    matches,
    rivals,
    challenges: new Challenges(db, puzzles, matches),
    liveSeats: new LiveSeats(db, rivals),
    results,
    calendar: new Calendar(db),
    streaks: new Streaks(db),
    scores: new Scores(db),
    puzzles,
    dailies: new Dailies(db, puzzles),
    standings: new Standings(db),
    wall: new Wall(db, settings),
    visits: new Visits(db),
    settings,
    suggestions: new Suggestions(db),
    upkeep: new Upkeep(db),
    outbox: new Outbox(db),
    presence: new Presence(db),
    loginTokens: new LoginTokens(db),
  };
}

export type Tables = ReturnType<typeof openTables>;
