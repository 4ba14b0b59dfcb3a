import { Hall, type HallParts } from '../hall/hall.ts';
import type { HallCall } from '../session/hall-call.ts';
import type { GameDoor } from './door.ts';
import { LiveTables } from './live/live-tables.ts';
import { MatchKeeper } from './match/keeper.ts';
import { MatchUpkeep } from './match/upkeep.ts';

/** A hall with games in it, and what runs their matches. */
export abstract class GameHall extends Hall {
  readonly matches: MatchKeeper;
  readonly liveTables: LiveTables;
  readonly upkeep: MatchUpkeep;

  constructor(
    parts: HallParts,
    readonly games: readonly GameDoor[],
  ) {
    super(parts);
    this.matches = new MatchKeeper(this);
    this.upkeep = new MatchUpkeep(this);
    this.liveTables = new LiveTables(this);
  }

  /** The games that have a daily puzzle. */
  get dailyGames(): GameDoor[] {
    return this.games.filter((game) => game.daily);
  }

  /** Called when a score table may have changed. */
  abstract scoresChanged(): void;

  /** The game that a stored row names, if this board has it. */
  gameOf({ door }: { readonly door: string }): GameDoor | undefined {
    return this.games.find(({ id }) => id === door);
  }

  override async close(): Promise<void> {
    await this.upkeep.stop();
    await super.close();
  }
}

export type GameCall = HallCall<GameHall>;
