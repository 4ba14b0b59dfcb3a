import type { Tally } from '../../store/matches.ts';
import type { Result } from '../../store/results.ts';
import type { Store } from '../../store/store.ts';
import type { Day } from '../days.ts';
import type { GameDoor } from '../door.ts';
import { GUEST } from '../members/names.ts';
import type { Match } from './match.ts';
import { HOUSE, type Outcome } from './rules.ts';

// What each mode records when a match ends.

export interface ResultSource {
  readonly store: Store;
  readonly today: () => Day;
}

/** A daily that is played late is scored as if it were ranked. */
export function isContest({ name, ranking }: Match['record']): boolean {
  return name !== '' && ranking !== 'score';
}

/** A seat's score as its table counts it. */
export function tallyOf({ game, record }: Match, state: unknown, seat: number): Tally {
  const { score, detail, contest } = game.rules.outcomeOf(state, seat);
  return { score, tieBreak: 0, detail, ...(isContest(record) && contest) };
}

async function earnsPlace(store: Store, { id, scoreboard }: GameDoor, outcome: Outcome): Promise<boolean> {
  const { minimum, places } = scoreboard;
  if (outcome.isUnranked || outcome.score < minimum) return false;
  return places === undefined || (await store.scores.placeOf(id, outcome.score)) <= places;
}

/** One for each seat, in order, and then the house's. */
export async function resultsOf(source: ResultSource, match: Match, state: unknown): Promise<Result[]> {
  const today = source.today();
  const { game, record } = match;
  const { mode } = record;
  const players = record.seats.map(({ accountId, name }, seat) => ({
    seat,
    accountId,
    name: accountId === null ? GUEST : name,
  }));
  const houseName = mode === 'solo' ? game.houseName?.(await source.store.settings.of(game.id)) : undefined;
  if (houseName !== undefined) players.push({ seat: HOUSE, accountId: null, name: houseName });

  const isAgainstComputers = mode === 'live' && record.seats.filter(({ strength }) => !strength).length === 1;
  const results = players.map(async ({ seat, accountId, name }): Promise<Result> => {
    const outcome = game.rules.outcomeOf(state, seat);
    const isListed =
      mode === 'solo'
        ? await earnsPlace(source.store, game, outcome)
        : mode === 'daily' && record.ranking !== 'none';
    return {
      door: game.id,
      mode: isAgainstComputers ? 'amiga' : mode,
      game: record.name || (mode === 'solo' && outcome.name) || `match ${record.id}`,
      accountId,
      name,
      won: outcome.won,
      share: mode === 'daily' ? (outcome.share ?? []).join('\n') : '',
      day: record.day || today,
      isListed,
      ...tallyOf(match, state, seat),
    };
  });
  return Promise.all(results);
}
