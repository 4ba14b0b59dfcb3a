import type { HallCall } from '../../src/engine/hall.ts';
import { choiceOf } from '../../src/engine/door.ts';
import { type Random, seededRandom } from '../../src/engine/random.ts';
import type { Slot } from '../../src/engine/slot.ts';
import { suggest } from '../../src/engine/suggest.ts';
import { clamp } from '../../src/engine/ui/paging.ts';
import { choose, confirm, erased } from '../../src/engine/ui/prompts.ts';
import { type Note, remark, type View } from '../../src/engine/view.ts';
import { isLetter, type Key, pageStep } from '../../src/terminal/keys.ts';
import { type Board, boardOf } from './board.ts';
import { PLAY_ON } from './info.ts';
import { showInstructions } from './instructions.ts';
import { aim, noteOn } from './notes.ts';
import { twisted } from './racks.ts';
import { endLevel, type Game, isSolved, judge, playWord } from './rules.ts';
import { type Hand, levelView, LONGEST_TYPED } from './view.ts';

export type Ending = 'cleared' | 'given up' | 'suspended';

const WAYS_OUT = [
  ['G', 'Give up'],
  ['S', 'Suspend'],
] as const;

/** One caller at one level: the keys, and what they have done so far. */
class Sitting {
  board: Board;
  private hand: Hand;
  private leaving: Ending | undefined;
  private lastTried = '';
  private lastUnknown: string | undefined;
  private readonly isDaily: boolean;
  private readonly random: Random;

  constructor(
    private readonly call: HallCall,
    game: Game,
    private readonly slot: Slot<Game>,
  ) {
    this.isDaily = slot.mode === 'daily';
    this.random = seededRandom(call.hall.newSeed());
    this.board = boardOf(game, this.isDaily);
    this.hand = { letters: game.level.rack.letters, typed: '', page: 0, note: this.reminder() };
  }

  get ending(): Ending | undefined {
    return this.board.game.level.isOver ? 'cleared' : this.leaving;
  }

  readonly view = (): View => levelView(this.board, this.hand);

  async press(key: Key): Promise<void> {
    if (key === 'enter') await (this.hand.typed === '' ? this.moveOn() : this.tryWord(this.hand.typed));
    else if (key === 'escape') await this.offerWaysOut();
    else if (key === '?') await showInstructions(this.call).then(() => this.say(this.reminder()));
    else if (key === '!') this.say(await suggest(this.call, this.lastUnknown));
    else this.hand = { ...this.hand, ...this.changeBy(key) };
  }

  private changeBy(key: Key): Partial<Hand> {
    const { letters, typed, page } = this.hand;
    if (isLetter(key)) return { typed: (typed + key.toLowerCase()).slice(0, LONGEST_TYPED) };
    switch (key) {
      case ' ':
        return { letters: twisted(this.board.game.level.rack, letters, this.random) };
      case 'tab':
        return { typed: '' };
      case 'up':
        return { typed: this.lastTried };
      default:
        return {
          typed: erased(typed, key) ?? typed,
          page: clamp(page + pageStep(key), 0, this.board.pages.length - 1),
        };
    }
  }

  private async tryWord(word: string): Promise<void> {
    const { game } = this.board;
    const verdict = judge(game.level, word);
    const playsOn = this.isDaily || choiceOf(PLAY_ON, this.call.preference(PLAY_ON.key)) === 'yes';
    const after = playWord(game, word, playsOn);
    if (after !== game) {
      await this.keep(after);
      this.hand = { ...this.hand, page: this.board.latestPage ?? this.hand.page };
    }
    this.lastTried = word;
    if (verdict.kind === 'unknown') this.lastUnknown = word;
    this.hand = { ...this.hand, typed: '', note: noteOn(word, verdict, after.level, this.isDaily) };
  }

  private async moveOn(): Promise<void> {
    const { game } = this.board;
    // The day's one try must not end on a doubled Enter.
    const isMeant = async (): Promise<boolean> =>
      !this.isDaily || confirm(this.call, 'Finish the puzzle with this score?', false);
    if (isSolved(game.level) && (await isMeant())) await this.keep(endLevel(game));
    else this.say(this.reminder());
  }

  private async offerWaysOut(): Promise<void> {
    const warning = this.call.caller.account ? '' : "\nA guest's game lasts only for this call.";
    const choice = await choose(
      this.call,
      `Give up and end the game, or suspend it?${warning}`,
      WAYS_OUT,
      'Stay',
    );
    if (choice === undefined) this.say(this.reminder());
    else this.leaving = choice === 'G' ? 'given up' : 'suspended';
  }

  private async keep(game: Game): Promise<void> {
    await this.slot.keep(game);
    this.board = boardOf(game, this.isDaily);
  }

  private reminder(): Note {
    return remark(aim(this.board.game.level, this.isDaily));
  }

  private say(note: Note): void {
    this.hand = { ...this.hand, note };
  }
}

/** Plays a game's present level to its end, or until the caller leaves. Each move is kept before it is shown. */
export async function playLevel(
  call: HallCall,
  game: Game,
  slot: Slot<Game>,
): Promise<{ readonly game: Game; readonly ending: Ending }> {
  const sitting = new Sitting(call, game, slot);
  while (sitting.ending === undefined) {
    call.show(sitting.view);
    await sitting.press(await call.key());
  }
  return { game: sitting.board.game, ending: sitting.ending };
}
