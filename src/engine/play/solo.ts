import { slotOf, type StoredEntry, type Terms } from '../../store/matches.ts';
import type { Mode } from '../../store/results.ts';
import { Problem } from '../../system/problem.ts';
import type { Call } from '../../ui/call.ts';
import type { Art, Picture } from '../../ui/gallery.ts';
import { confirmLoss, tell } from '../../ui/prompts.ts';
import {
  type AccountStorage,
  choiceOf,
  type GameDoor,
  type Option,
  type Solo,
  type SoloGame,
} from '../door.ts';
import type { GameCall } from '../game-hall.ts';
import { encodePuzzle } from '../match/keeper.ts';
import { encodeEntries, type MatchLog, MemoryLog, StoredLog } from '../match/log.ts';
import { type Match, setAsideText, Unreadable } from '../match/match.ts';
import { RESIGN } from '../match/position.ts';
import type { Dealer } from '../match/rules.ts';
import { highScores } from '../scoreboard.ts';
import { accountStorage } from './account-storage.ts';
import { listHighScore, showHighScores } from './high-score.ts';
import { playSeat } from './loop.ts';
import { openKept } from './replay.ts';
import { review } from './review.ts';
import type { Seat } from './seat.ts';

interface GuestMatch {
  readonly match: Match;
  readonly log: MemoryLog;
}

const MOST_GUEST_MATCHES = 20;

/** Oldest first: each game's match under way, and the last few that are finished. */
const guestMatches = new WeakMap<Call, GuestMatch[]>();

function termsOf(game: GameDoor): Terms {
  return { door: game.id, mode: 'solo', name: '', day: '', ranking: 'score' };
}

function gameAt({ match, isRepeat = false }: Seat): SoloGame<unknown> {
  const verdict = match.isOver ? match.verdict[0] : undefined;
  return { state: match.state, verdict, isRepeat, notepad: match.notepadOf(0) };
}

/** A caller's solo game of one door: an account's is in the database, and a guest's in memory. */
export class SoloMatches implements Solo {
  constructor(
    readonly call: GameCall,
    private readonly game: GameDoor,
    readonly playDaily: (() => Promise<void>) | undefined,
  ) {}

  dealer(): Promise<Dealer<unknown>> {
    return this.call.hall.matches.dealer(this.game, 'solo');
  }

  async setting<Choice extends string>(option: Option<Choice>): Promise<Choice> {
    return choiceOf(option, (await this.call.hall.store.settings.of(this.game.id))[option.key]);
  }

  picture(art: Art): Picture {
    return this.call.hall.gallery.picture(art);
  }

  async current(): Promise<SoloGame<unknown> | undefined> {
    const match = await this.open();
    return match && gameAt(await this.seatAt(match));
  }

  async last(): Promise<SoloGame<unknown> | undefined> {
    const { call, game } = this;
    const { account } = call.caller;
    const kept = account ? await call.hall.store.matches.keptUnshared(account.id, 0) : [];
    const id = kept.find(({ door, mode }) => door === game.id && mode === 'solo')?.id;
    const match = id === undefined ? this.guestMatch(true) : await openKept(call, game, id);
    return match && gameAt({ match, number: 0 });
  }

  sharedUnderWay(): Promise<Mode | undefined> {
    const { hall, caller, id } = this.call;
    return hall.store.matches.sharedUnderWay(caller.account?.id ?? null, id, this.game.id);
  }

  async restore(puzzle: unknown, moves: readonly unknown[], notepad: string): Promise<void> {
    const match = await this.start(puzzle, encodeEntries(moves.map((move) => ({ seat: 0, at: 0, move }))));
    await match.keepNotepad(0, '', notepad);
  }

  async play(puzzle?: unknown): Promise<SoloGame<unknown>> {
    const seat = await this.seatAt(await (puzzle === undefined ? this.open() : this.start(puzzle)));
    await seat.match.advance();
    const exit = await this.call.atPlace([this.game.hotkey, 'R'], () => playSeat(this.call, seat));
    if (exit === 'abandoned') await this.drop();
    if (exit === 'over') await this.finish(seat);
    return gameAt(seat);
  }

  async resign(): Promise<SoloGame<unknown>> {
    const seat = await this.seatAt(await this.open());
    await seat.match.play(0, RESIGN);
    await this.finish(seat);
    return gameAt(seat);
  }

  async drop(): Promise<void> {
    const { hall, caller } = this.call;
    if (caller.account) await hall.store.matches.drop(caller.account.id, slotOf(termsOf(this.game)));
    else
      guestMatches.set(
        this.call,
        (guestMatches.get(this.call) ?? []).filter(({ match }) => match !== this.guestMatch(false)),
      );
  }

  async hasFinished(puzzle: unknown): Promise<boolean> {
    const { account } = this.call.caller;
    const identity = this.game.rules.identityOf?.(puzzle);
    return (
      account !== undefined &&
      identity !== undefined &&
      this.call.hall.store.results.hasFinished(account.id, this.game.id, identity)
    );
  }

  storage<Value>(decode: (stored: unknown) => Value): AccountStorage<Value> | undefined {
    const { account } = this.call.caller;
    return account && accountStorage(this.call, this.game, account.id, decode);
  }

  async leaders(count: number): ReturnType<Solo['leaders']> {
    return (await highScores(this.call.hall, this.game).page(0, count)).rows;
  }

  showHighScores(): Promise<void> {
    return showHighScores(this.call, this.game);
  }

  private guestMatch(isOver: boolean): Match | undefined {
    return guestMatches
      .get(this.call)
      ?.findLast(({ match }) => match.game === this.game && match.isOver === isOver)?.match;
  }

  private async start(puzzle: unknown, entries: readonly StoredEntry[] = []): Promise<Match> {
    const { call, game } = this;
    const { hall, address } = call;
    const { account, name } = call.caller;
    const terms = termsOf(game);
    const seats = [{ accountId: account?.id ?? null, name, notepad: '' }];
    const startOn = (id: number, log: MatchLog): Promise<Match> =>
      hall.matches.start(game, { id, version: game.rules.version, seats, ...terms }, puzzle, log);
    if (account) {
      hall.members.countGame(account.id);
      const player = { accountId: account.id, name, address };
      const id = await hall.store.matches.beginSolo(
        terms,
        encodePuzzle(game, puzzle),
        player,
        hall.clock.now(),
        entries,
      );
      return startOn(id, new StoredLog(hall.store, id));
    }
    const log = new MemoryLog(hall.store);
    const match = await startOn(0, log);
    await this.drop();
    const held = guestMatches.get(call) ?? [];
    const kept = held.filter((one, index) => !one.match.isOver || index >= held.length - MOST_GUEST_MATCHES);
    guestMatches.set(call, [...kept, { match, log }]);
    return match;
  }

  private async open(): Promise<Match | undefined> {
    const { call, game } = this;
    const { account, name } = call.caller;
    if (!account) return this.guestMatch(false);
    const stored = await call.hall.store.matches.underWay(account.id, slotOf(termsOf(game)));
    if (!stored) return undefined;
    const seats = stored.seats.map((seat) => ({ ...seat, name }));
    const match = await call.hall.matches.openOrSetAside(game, { ...stored, seats });
    if (!(match instanceof Unreadable)) return match;
    await tell(call, setAsideText(`Your ${game.name} game`, match));
    return undefined;
  }

  private async seatAt(match: Match | undefined): Promise<Seat> {
    if (!match) throw new Problem('There is no game in progress. P starts one.');
    return { match, number: 0, isRepeat: await this.hasFinished(match.puzzle) };
  }

  /** The result is stored by now, so a hang-up can neither lose it nor add to it. */
  private async finish(seat: Seat): Promise<void> {
    await review(this.call, seat);
    await listHighScore(this.call, seat.match);
  }
}

/** The games that a guest has under way, which end with the call. */
export function guestGames(call: Call): GameDoor[] {
  return (guestMatches.get(call) ?? []).flatMap(({ match }) => (match.isOver ? [] : match.game));
}

/** Moves the games that a caller played as a guest to the account that they have just logged in to. */
export async function adoptGuestMatches(call: GameCall): Promise<void> {
  const { hall, caller, address } = call;
  if (!caller.account) return;
  const player = { accountId: caller.account.id, name: caller.name, address };
  await hall.store.liveSeats.adopt(call.id, player.accountId, player.name, hall.today());
  for (const { match, log } of guestMatches.get(call) ?? []) {
    const { game } = match;
    const [terms, puzzle, entries] = [termsOf(game), encodePuzzle(game, match.puzzle), await log.from(0)];
    if (match.isOver && log.progress) {
      await hall.store.matches.adoptFinished(
        terms,
        puzzle,
        player,
        entries,
        log.progress,
        match.highScore?.id,
      );
      hall.scoresChanged();
      continue;
    }
    const question = `Your account has a ${game.name} game under way too. Replace it with the one that you began as a guest?`;
    if (
      (await hall.store.matches.underWay(player.accountId, slotOf(terms))) &&
      !(await confirmLoss(call, question))
    )
      continue;
    const id = await hall.store.matches.beginSolo(terms, puzzle, player, hall.clock.now(), entries);
    await hall.store.matches.swapNotepad(id, 0, '', match.notepadOf(0));
  }
  guestMatches.delete(call);
}
