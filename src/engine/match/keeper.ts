import type { Dictionaries } from '../../dictionary/library.ts';
import { CHALLENGE_MS } from '../../store/challenges.ts';
import type { Progress, StoredMatch } from '../../store/matches.ts';
import type { Saved } from '../../store/saves.ts';
import type { Log } from '../../system/log.ts';
import { causeOf } from '../../system/problem.ts';
import { type Clock, DAY } from '../../system/clock.ts';
import type { Day } from '../../system/days.ts';
import type { GameDoor } from '../door.ts';
import { seededRandom } from '../../system/random.ts';
import { type MatchLog, StoredLog } from './log.ts';
import { isContest, Match, type MatchRecord, type MatchServices, Unreadable } from './match.ts';
import { firstPosition, type Position } from './position.ts';
import { resultsOf, type ResultSource } from './results.ts';
import type { Dealer, Mode, WordList } from './rules.ts';
import { verdictOf } from './verdict.ts';
import { WordLists } from './word-lists.ts';

export interface KeeperParts extends ResultSource {
  readonly library: Dictionaries;
  readonly log: Log;
  readonly clock: Clock;
  readonly newSeed: () => string;
  scoresChanged(): void;
}

/** How long a try at a daily or a challenge waits for its next move. */
export const TRY_DAYS = 7;

/** A day's puzzle, each try at it and each result of one all have this name. */
export function dailyName(day: Day): string {
  return `daily:${day}`;
}

export function encodePuzzle({ rules }: GameDoor, puzzle: unknown): Saved {
  return { version: rules.version, state: JSON.stringify(puzzle), wordSet: rules.wordListOf?.(puzzle) };
}

/** Runs one of a game's decoders on stored JSON. Throws `Unreadable`. */
export function decodeWith<Value>(
  { rules }: GameDoor,
  { version, state }: Saved,
  decode: (stored: unknown) => Value,
): Value {
  if (version > rules.version) throw new Unreadable('is from a newer Wordhall');
  try {
    return decode(JSON.parse(state));
  } catch (error) {
    throw new Unreadable('is damaged', { cause: error });
  }
}

export function decodePuzzle(game: GameDoor, saved: Saved): unknown {
  return decodeWith(game, saved, (stored) => game.rules.decodePuzzle(stored, saved.version));
}

/** Deals puzzles, and turns what is stored into matches. */
export class MatchKeeper implements MatchServices {
  readonly clock: Clock;
  private readonly wordLists: WordLists;

  constructor(private readonly parts: KeeperParts) {
    this.clock = parts.clock;
    this.wordLists = new WordLists(parts.store, parts.clock);
  }

  scoresChanged(): void {
    this.parts.scoresChanged();
  }

  async dealer(game: GameDoor, mode: Mode): Promise<Dealer<unknown>> {
    const { store, library, newSeed } = this.parts;
    const words = await library.main();
    const seed = newSeed();
    return {
      mode,
      words,
      seed,
      random: seededRandom(seed),
      usedAnswers: new Set(mode === 'daily' ? await store.puzzles.usedAnswers(game.id) : []),
      wordList: (length) => this.wordLists.of(words, length),
      inPlay: () => this.inPlay(game),
    };
  }

  async deal(game: GameDoor, mode: Mode): Promise<unknown> {
    return game.rules.deal(await this.dealer(game, mode));
  }

  /** Throws `Unreadable` if the puzzle names one that has gone. */
  async wordListOf(game: GameDoor, puzzle: unknown): Promise<WordList | undefined> {
    const hash = game.rules.wordListOf?.(puzzle);
    if (hash === undefined) return undefined;
    const wordList = await this.wordLists.named(hash);
    if (!wordList) throw new Unreadable('has lost its word list');
    return wordList;
  }

  /** A match at its starting position. Throws `Unreadable`. */
  async start(game: GameDoor, record: MatchRecord, puzzle: unknown, log: MatchLog): Promise<Match> {
    const wordList = await this.wordListOf(game, puzzle);
    const setup = { mode: record.mode, seats: record.seats.length, wordList, isContest: isContest(record) };
    const position = firstPosition(game.rules, game.rules.start(puzzle, setup), setup.seats);
    return new Match(game, record, puzzle, position, log, this);
  }

  /** A stored match, as far as its entries go. Throws `Unreadable`. */
  async open(game: GameDoor, stored: StoredMatch): Promise<Match> {
    const { id, mode, name, day, ranking, version, seats } = stored;
    const verdict = stored.stage === 'over' ? seats.map((seat) => seat.verdict) : undefined;
    const record = { id, mode, name, day, ranking, version, seats, verdict };
    const match = await this.start(
      game,
      record,
      decodePuzzle(game, stored),
      new StoredLog(this.parts.store, id),
    );
    match.absorb(stored.entries);
    return match;
  }

  /** As `open`, but a match that cannot be read is set aside, and the reason is returned. */
  async openOrSetAside(game: GameDoor, stored: StoredMatch): Promise<Match | Unreadable> {
    try {
      return await this.open(game, stored);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      await this.parts.store.matches.setAside(stored.id, this.clock.now());
      this.logSetAside(game, `match ${stored.id}`, error);
      return error;
    }
  }

  logSetAside(game: GameDoor, what: string, error: Unreadable): void {
    const detail = error.cause === undefined ? '' : `: ${causeOf(error.cause)}`;
    this.parts.log.write('set aside', { in: game.name, cause: `${what} ${error.message}${detail}` });
  }

  async progressOf(match: Match, position: Position): Promise<Progress | undefined> {
    const { game, record } = match;
    // Until the end, others look only at a try's score, and at whether a live seat is still to be kept.
    const isNews = record.name !== '' || position.out.length > match.position.out.length;
    if (!position.isOver && !isNews) return undefined;
    const progress = { now: this.clock.now(), verdict: verdictOf(game.rules, position, isContest(record)) };
    if (!position.isOver) return progress;
    const results = await resultsOf(this.parts, match, position, progress.verdict);
    return { ...progress, results, finds: game.rules.findsOf?.(position.state, 0) };
  }

  /** One that cannot be read has no answers to give away. */
  async inPlay(game: GameDoor): Promise<unknown[]> {
    const puzzles = await this.parts.store.puzzles.inPlay(
      game.id,
      dailyName(this.parts.today()),
      this.clock.now() - TRY_DAYS * DAY,
      this.clock.now() - CHALLENGE_MS,
    );
    return puzzles.flatMap((saved) => {
      try {
        return [decodePuzzle(game, saved)];
      } catch {
        return [];
      }
    });
  }
}
