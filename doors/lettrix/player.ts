import type { HallCall } from '../../src/engine/hall.ts';
import { notAWord, suggest } from '../../src/engine/suggest.ts';
import { erased } from '../../src/engine/ui/prompts.ts';
import { bad, good, type Note, remark, type View } from '../../src/engine/view.ts';
import { counted } from '../../src/system/text.ts';
import { isLetter, type Key, pageStep } from '../../src/terminal/keys.ts';
import { showInstructions } from './instructions.ts';
import { LONGEST_TYPED, Scene, type Setting } from './play-view.ts';
import type { Progress } from './progress.ts';
import { type Game, isRare, pointsFor, type Refusal, refusalOf, withWord } from './rules.ts';

function refusalNote({ lengths }: Game, word: string, refusal: Refusal): Note {
  const shown = word.toUpperCase();
  switch (refusal) {
    case 'too short':
      return bad(`${shown} is too short. Use ${lengths.min} letters or more.`);
    case 'too long':
      return bad(`${shown} is too long. Use ${lengths.max} letters at most.`);
    case 'already found':
      return remark(`${shown} is already found.`);
    case 'off-board':
      return bad(`${shown} is not on the board.`);
    case 'reused':
      return bad(`${shown} would reuse a tile.`);
    case 'not a word':
      return notAWord(word);
  }
}

function foundNote(before: Progress, after: Progress, word: string, isRareWord: boolean): Note {
  const { rank } = after;
  const bonus = isRareWord ? ' A rare word!' : '';
  const promotion = rank === before.rank ? '' : ` New rank: ${rank}!`;
  return good(`${word.toUpperCase()} scores ${counted(pointsFor(word), 'point')}.${bonus}${promotion}`);
}

/** One caller typing words at a board, in a solo, daily or live game. */
export class Player {
  typed = '';
  private note: Note | undefined;
  private lastTried = '';
  private refused: string | undefined;
  private scene: Scene;

  /** `keep` is given each game that has a new word, before the word is shown. */
  constructor(
    private readonly call: HallCall,
    public game: Game,
    private setting: Setting,
    private readonly keep: (game: Game) => Promise<void> | void,
  ) {
    this.scene = new Scene(setting, game);
    if (game.words.common.length === 0)
      this.note = remark('This board has only rare words. Find them all to win.');
  }

  readonly view = (): View => this.scene.view(this.typed, this.note);

  get hasWon(): boolean {
    const { reached, goal } = this.scene.progress;
    return reached === goal;
  }

  changeSetting(setting: Setting): void {
    this.setting = setting;
    this.scene = new Scene(setting, this.game, this.scene.page);
  }

  async press(key: Key): Promise<'leave' | 'stay'> {
    if (key === 'escape' || (key === 'enter' && this.typed === 'q')) {
      this.typed = '';
      return 'leave';
    }
    if (isLetter(key)) this.typed = (this.typed + key.toLowerCase()).slice(0, LONGEST_TYPED);
    else if (key === 'enter') await this.enter();
    else if (key === 'tab') this.typed = '';
    else if (key === 'up') this.typed = this.lastTried;
    else if (key === '!') this.note = await this.suggestRefused();
    else if (key === '?') await showInstructions(this.call);
    else if (pageStep(key) !== 0) this.turnPage(pageStep(key));
    else this.typed = erased(this.typed, key) ?? this.typed;
    return 'stay';
  }

  private async enter(): Promise<void> {
    const { game, typed: word } = this;
    if (word === '') return;
    this.typed = '';
    this.lastTried = word;
    const refusal = refusalOf(game, word);
    if (refusal === 'not a word') this.refused = word;
    if (refusal) {
      this.note = refusalNote(game, word, refusal);
      return;
    }
    const next = withWord(game, word);
    await this.keep(next);
    const scene = new Scene(this.setting, next);
    this.note = foundNote(this.scene.progress, scene.progress, word, isRare(game, word));
    this.game = next;
    this.scene = scene;
  }

  private async suggestRefused(): Promise<Note> {
    const { call, refused } = this;
    if (refused === undefined || !(await call.hall.library.main()).entry(refused))
      return suggest(call, refused);
    return remark(`The main dictionary has ${refused.toUpperCase()}, but this game began without it.`);
  }

  private turnPage(step: number): void {
    this.scene = this.scene.turned(step);
  }
}
