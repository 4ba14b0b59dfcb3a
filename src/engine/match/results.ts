import { GUEST } from '../../hall/members/names.ts';
import { matchName, type SeatVerdict } from '../../store/matches.ts';
import type { Result } from '../../store/results.ts';
import type { Store } from '../../store/store.ts';
import type { Day } from '../../system/days.ts';
import { choiceOf, type GameDoor, type ScoreListing } from '../door.ts';
import type { Match } from './match.ts';
import type { Position } from './position.ts';
import { HOUSE, type Outcome } from './rules.ts';

// What each mode records when a match ends.

export interface ResultSource {
  readonly store: Store;
  today(): Day;
}

export async function listingOf(store: Store, game: GameDoor): Promise<ScoreListing> {
  const settings = await store.settings.of(game.id);
  return (
    game.scoreboard.listing?.((option) => choiceOf(option, settings[option.key])) ?? { mayName: 'guests' }
  );
}

async function earnsPlace(store: Store, { id, scoreboard }: GameDoor, outcome: Outcome): Promise<boolean> {
  const { minimum, places } = scoreboard;
  if (outcome.isUnranked || outcome.score < minimum) return false;
  return places === undefined || (await store.scores.positionOf(id, outcome.score)) <= places;
}

/** One for each seat, in order, and then the house's. The store puts in whose seat each is by then. */
export async function resultsOf(
  source: ResultSource,
  match: Match,
  { state, out }: Position,
  verdict: readonly SeatVerdict[],
): Promise<Result[]> {
  const today = source.today();
  const { game, record } = match;
  const { mode } = record;
  const players = record.seats.map(({ accountId, name }, seat) => ({
    seat,
    accountId,
    name: accountId === null ? GUEST : name,
  }));
  const houseName = mode === 'solo' ? (await listingOf(source.store, game)).houseName : undefined;
  if (houseName !== undefined) players.push({ seat: HOUSE, accountId: null, name: houseName });

  const isAgainstComputers = mode === 'live' && record.seats.filter(({ strength }) => !strength).length === 1;
  const results = players.map(async ({ seat, accountId, name }): Promise<Result> => {
    const outcome = game.rules.outcomeOf(state, seat, out);
    const { score, tieBreak, detail, hasWon } = verdict[seat] ?? {
      ...outcome,
      tieBreak: 0,
      hasWon: outcome.hasReachedGoal,
    };
    const isListed =
      mode === 'solo'
        ? await earnsPlace(source.store, game, outcome)
        : mode === 'daily' && record.ranking !== 'none';
    return {
      door: game.id,
      mode: isAgainstComputers ? 'amiga' : mode,
      game: record.name || matchName(record.id),
      puzzle: game.rules.identityOf?.(match.puzzle),
      accountId,
      name,
      won: hasWon,
      share: mode === 'daily' ? (outcome.share ?? []).join('\n') : '',
      day: record.day || today,
      isListed,
      score,
      tieBreak,
      detail,
    };
  });
  return Promise.all(results);
}
