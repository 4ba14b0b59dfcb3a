import type { HallCall } from '../../src/engine/hall.ts';
import { MINUTE, SECOND } from '../../src/engine/clock.ts';
import type { LiveOffer, Match, Seat, Venue } from '../../src/engine/live/offer.ts';
import { clamp } from '../../src/engine/ui/paging.ts';
import { choose } from '../../src/engine/ui/prompts.ts';
import { isLetter, pageStep } from '../../src/terminal/keys.ts';
import { deal } from './deal.ts';
import { type Hand, type Placing, rivalsFor, settle } from './live-rules.ts';
import { type LiveResult, liveSetting, resultView, type Runner, verdictOf } from './live-view.ts';
import type { Setting } from './play-view.ts';
import { Player } from './player.ts';
import { answersOf, reviewWords } from './review.ts';
import { answerWindow } from './review-view.ts';
import { type Game, scoreOf, STANDARD } from './rules.ts';

const DURATION = 3 * MINUTE;
const LEAVING = [
  ['S', 'Step out'],
  ['F', 'Forfeit'],
] as const;

/** True if the caller goes on to the words. `isMidWord`: the clock cut a word short, and its Enter is to come. */
async function showResult(call: HallCall, result: LiveResult, isMidWord: boolean): Promise<boolean> {
  let page = 0;
  let expectsEnter = isMidWord;
  for (;;) {
    call.show(resultView(result, page));
    const key = await call.key();
    if (key === 'escape') return false;
    if (key === 'enter' && !expectsEnter) return true;
    // A line client's word comes with an Enter that never reaches a screen with no field.
    expectsEnter = !call.typesByLines && (isLetter(key) || (expectsEnter && key !== 'enter'));
    page = clamp(page + pageStep(key), 0, result.window.pages - 1);
  }
}

class LiveMatch implements Match {
  private readonly endsAt: number;
  private readonly games = new Map<Seat, Game>();
  /** Set when the match ends, and resolved when its results are recorded. */
  private ending: Promise<readonly Placing[]> | undefined;

  constructor(
    private readonly venue: Venue,
    private readonly puzzle: Game,
  ) {
    this.endsAt = venue.hall.clock.now() + DURATION;
    venue.after(DURATION, () => void this.end());
  }

  async play(call: HallCall, seat: Seat): Promise<void> {
    const player = new Player(call, this.gameOf(seat), this.settingFor(seat), (game) =>
      this.keep(seat, game),
    );
    let shownSeconds = this.secondsLeft;
    while (!this.isOver) {
      call.show(player.view);
      // Counted from the time on show, so that a tick missed behind a question or the help comes at once.
      const event = await call.next(this.endsAt - (shownSeconds - 1) * SECOND);
      if (event.kind !== 'key') {
        shownSeconds = this.secondsLeft;
        player.changeSetting(this.settingFor(seat));
      } else if ((await player.press(event.key)) === 'leave' && (await this.leaves(call, seat))) {
        return;
      }
    }
    await this.showEnd(call, seat, player.typed !== '');
  }

  forfeited(): void {
    if (this.venue.seats.every((seat) => seat.hasForfeited)) void this.end();
  }

  private get secondsLeft(): number {
    return Math.max(0, Math.ceil((this.endsAt - this.venue.hall.clock.now()) / SECOND));
  }

  private get isOver(): boolean {
    return this.ending !== undefined || this.secondsLeft === 0;
  }

  private gameOf(seat: Seat): Game {
    return this.games.get(seat) ?? this.puzzle;
  }

  private keep(seat: Seat, game: Game): void {
    if (this.isOver) return;
    this.games.set(seat, game);
    this.venue.changed();
  }

  private settingFor(you: Seat): Setting {
    const runners = this.venue.seats.map((seat): Runner => {
      const { name, isPresent, hasForfeited } = seat;
      if (hasForfeited) return { name, score: -1, state: 'out', isYou: seat === you };
      return {
        name,
        score: scoreOf(this.gameOf(seat).found),
        state: isPresent ? 'playing' : 'away',
        isYou: seat === you,
      };
    });
    return liveSetting(
      runners.sort((one, other) => other.score - one.score),
      this.secondsLeft,
    );
  }

  private async leaves(call: HallCall, seat: Seat): Promise<boolean> {
    const question = 'The clock is running. Step out for up to a minute, or forfeit the game?';
    const choice = await choose(call, question, LEAVING, 'Play on');
    if (choice === undefined || this.isOver) return false;
    if (choice === 'F') this.venue.forfeit(seat);
    return true;
  }

  private end(): Promise<readonly Placing[]> {
    return (this.ending ??= this.record());
  }

  private async record(): Promise<readonly Placing[]> {
    const { venue } = this;
    const placings = settle(
      venue.seats.map((seat): Hand => ({
        name: seat.name,
        found: this.gameOf(seat).found,
        hasForfeited: seat.hasForfeited,
      })),
    );
    await venue.finish((seat) => {
      const { score = 0, won = false } = placings[venue.seats.indexOf(seat)] ?? {};
      const place = 1 + placings.filter((other) => other.score > score).length;
      return { score, won, detail: seat.hasForfeited ? 'forfeited' : `place ${place} of ${placings.length}` };
    });
    venue.changed();
    return placings;
  }

  private async showEnd(call: HallCall, seat: Seat, isMidWord: boolean): Promise<void> {
    const placings = await this.end();
    const index = this.venue.seats.indexOf(seat);
    const you = placings[index];
    if (!you) return;
    const game = this.gameOf(seat);
    const all = answersOf(game, (word) => rivalsFor(placings, index, word));
    const answers = all.filter(({ fate }) => fate !== 'missed');
    const result = {
      board: game.board,
      placings,
      you,
      verdict: verdictOf(placings, you),
      answers,
      window: answerWindow(answers),
    };
    if (await showResult(call, result, isMidWord)) await reviewWords(call, game, result.verdict, all);
  }
}

export const LIVE: LiveOffer<Game> = {
  about: 'three minutes; shared words cancel',
  fewest: 2,
  most: 8,
  deal: (hall) => deal(hall, STANDARD),
  begin: (venue, puzzle) => Promise.resolve(new LiveMatch(venue, puzzle)),
};
