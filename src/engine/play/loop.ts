import { MAX_LETTERS, MIN_LETTERS } from '../../dictionary/entry.ts';
import { SECOND } from '../../system/clock.ts';
import { networkOf } from '../../system/network.ts';
import { counted } from '../../system/text.ts';
import type { Key } from '../../terminal/keys.ts';
import type { Input } from '../../ui/call.ts';
import type { Moment } from '../../ui/flourish-view.ts';
import { choose, confirmLoss, orProblem, SURE_KEY } from '../../ui/prompts.ts';
import { read } from '../../ui/reader.ts';
import { bad, good, type Note, remark } from '../../ui/view.ts';
import type { GameCall } from '../game-hall.ts';
import type { Match } from '../match/match.ts';
import { RESIGN } from '../match/position.ts';
import type { Refusal } from '../match/rules.ts';
import { type Draft, type Leaving, type Scene, type Step, typedAfter } from './screen.ts';
import { blankDraft, sceneOf, type Seat } from './seat.ts';

export type Exit = 'over' | 'suspended' | 'resigned' | 'abandoned';

const LEAVING: Leaving = {
  question: 'Suspend the game, or give up?',
  choices: { S: 'Suspend', G: 'Give up' },
  stay: 'Stay',
};

const LEAVING_LIVE: Leaving = {
  question: 'The clock is running. Step out for up to a minute, or forfeit the game?',
  choices: { S: 'Step out', F: 'Forfeit' },
  stay: 'Play on',
};

/** Answers `!`. `word` is the last that the game did not know, if there is one. */
async function suggest(call: GameCall, word: string | undefined): Promise<Note> {
  if (word === undefined || word.length < MIN_LETTERS || word.length > MAX_LETTERS) {
    return remark('When a real word is refused, ! suggests it to the sysop.');
  }
  const shown = word.toUpperCase();
  const { store, config, library } = call.hall;
  if ((await library.main()).entry(word))
    return remark(`The main dictionary has ${shown}, but this game began without it.`);
  const { account } = call.caller;
  const who = account ? `account ${account.id}` : `guest ${networkOf(call.address)}`;
  switch (await store.suggestions.add(word, who, config.limits.suggestionsPerAccount)) {
    case 'added':
      return good(`Thank you: ${shown} is with the sysop.`);
    case 'repeated':
      return remark(`You have already suggested ${shown}.`);
    case 'too many':
      return bad('Too many suggestions are waiting for the sysop.');
  }
}

/** The one loop of every game in every mode: an input becomes a move, the move is logged, and the result is shown. */
class PlayLoop {
  private scene: Scene<unknown>;
  private draft: Draft;
  private unknownWord: string | undefined;
  private hasMadeLastMove = false;
  private readonly match: Match;
  private readonly screen: Match['game']['screen'];

  constructor(
    private readonly call: GameCall,
    private readonly seat: Seat,
  ) {
    this.match = seat.match;
    this.screen = seat.match.game.screen;
    this.scene = sceneOf(call, seat);
    this.draft = this.screen.begin(this.scene, blankDraft(seat.match.notepadOf(seat.number)));
  }

  async run(): Promise<Exit> {
    const { call, match, screen } = this;
    while (!match.isOver) {
      if (match.isOut(this.seat.number)) return 'resigned';
      if (screen.pause?.isDue(this.scene)) {
        await this.play(await screen.pause.run(call, this.scene), undefined);
        continue;
      }
      call.show(screen.view(this.scene, this.draft));
      const event = await call.next(this.nextTick());
      if (event.kind === 'timer' || event.kind === 'message' || event.kind === 'resize') {
        this.catchUp();
        continue;
      }
      const exit = await this.take(event);
      if (exit) return exit;
    }
    if (!this.hasMadeLastMove) call.ignoreLateTyping({ isMidWord: this.draft.typed !== '' });
    const win = this.win();
    if (win) call.celebrate(win);
    return 'over';
  }

  /** Others may yet do better at a daily or a challenge, so that is only called solved. */
  private win(): Moment | undefined {
    const { seat, mode } = this.scene;
    const own = this.match.isOver ? this.match.verdict[seat] : undefined;
    if (!own?.hasWon) return undefined;
    const headline = mode === 'solo' || mode === 'live' ? 'You win' : 'Solved';
    return { headline, caption: counted(own.score, 'point') };
  }

  /** When the seconds on show next change. */
  private nextTick(): number | undefined {
    const { secondsLeft } = this.scene;
    if (!secondsLeft) return undefined;
    return this.call.hall.clock.now() + (this.match.timeLeft ?? 0) - (secondsLeft - 1) * SECOND;
  }

  /** Takes in what others, or the clock, have done. */
  private catchUp(): void {
    const isMidWord = this.draft.typed !== '';
    if (this.look() && isMidWord) this.call.ignoreLateTyping({ isMidWord });
  }

  /** Renews the scene. True if the match is in a new phase. */
  private look(): boolean {
    const { screen } = this;
    const phase = screen.phaseOf?.(this.scene.seen);
    this.scene = sceneOf(this.call, this.seat);
    if (this.match.isOver || screen.phaseOf?.(this.scene.seen) === phase) return false;
    this.draft = screen.begin(this.scene, blankDraft(this.draft.notepad));
    return true;
  }

  private async take(input: Input): Promise<Exit | undefined> {
    const { call, match } = this;
    const key = input.kind === 'key' ? input.key : undefined;
    if (key === '?' || key === '!') {
      if (key === '?') await read(call, match.game.theme, this.screen.help);
      else this.draft = { ...this.draft, note: await suggest(call, this.unknownWord) };
      // The match may have gone on meanwhile.
      this.catchUp();
      return undefined;
    }
    const { draft, move, confirm: question } = this.stepFor(input, key);
    const { notepad } = this.draft;
    if (draft.notepad !== notepad && !(await match.keepNotepad(this.seat.number, notepad, draft.notepad))) {
      // Another call on this match has changed the notepad, so the input is applied again to that.
      this.draft = { ...this.draft, notepad: match.notepadOf(this.seat.number) };
      return this.take(input);
    }
    this.draft = draft;
    if (move === 'abandon') return 'abandoned';
    if (move === 'leave') return this.leave();
    if (move === undefined) return undefined;
    if (question === undefined) await this.play(move, key);
    else if (await confirmLoss(call, question)) await this.play(move, SURE_KEY, true);
    else this.catchUp();
    return undefined;
  }

  private stepFor(input: Input, key: Key | undefined): Step<Draft, unknown> {
    const { screen, draft } = this;
    const own = screen.input?.(this.scene, draft, input);
    if (own) return own.move === 'submit' ? this.submit(own.draft) : own;
    if (key === 'escape') return { draft, move: 'leave' };
    if (key === 'enter' && draft.typed !== '') return this.submit(draft);
    return {
      draft: key === undefined ? draft : { ...draft, typed: typedAfter(draft, key, screen.longestTyped) },
    };
  }

  private submit(draft: Draft): Step<Draft, unknown> {
    return this.screen.submit(this.scene, { ...draft, typed: '', lastTried: draft.typed }, draft.typed);
  }

  private async leave(): Promise<Exit | undefined> {
    const { screen, scene } = this;
    const leaving = screen.leaving?.(scene) ?? (scene.mode === 'live' ? LEAVING_LIVE : LEAVING);
    if (leaving === 'suspend') return 'suspended';
    const choices = Object.entries(leaving.choices);
    const answer = await choose(this.call, leaving.question, choices, leaving.stay);
    if (answer === 'S' && !this.match.isOver) return 'suspended';
    const [, ending] = choices.find(([key]) => key === answer) ?? [];
    if (ending && !this.match.isOver && (await confirmLoss(this.call, `${ending}? This cannot be undone.`)))
      await this.play(RESIGN, SURE_KEY, true);
    else this.catchUp();
    return undefined;
  }

  /** `key` made the move. `isAnswer`: it answered a question, so the caller is not in the flow of typing. */
  private async play(move: unknown, key: Key | undefined, isAnswer = false): Promise<undefined> {
    const { call, match, screen } = this;
    const before = this.scene.seen;
    const playing = (): Promise<Refusal | undefined> => match.play(this.seat.number, move);
    // If the move cannot be stored, a live player stays at the table, whose clock then stops.
    const refusal: Refusal | undefined = await (this.scene.mode === 'live' ? orProblem(playing) : playing());
    this.seat.moved?.();
    const isNewPhase = this.look();
    if (refusal) {
      this.unknownWord = refusal.unknownWord ?? this.unknownWord;
      const note = (refusal.isMild ? remark : bad)(refusal.text);
      this.draft = { ...this.draft, note: refusal.unknownWord ? { ...note, presses: '!' } : note };
    } else if (!isNewPhase && move !== RESIGN) {
      this.draft = screen.afterMove?.(this.scene, this.draft, move, before) ?? this.draft;
    }
    this.hasMadeLastMove = match.isOver;
    const stopsTyping = match.isOver || screen.pause?.isDue(this.scene) === true;
    const moment = refusal || this.win() ? undefined : screen.momentOf?.(this.scene.seen, before);
    if (moment) call.celebrate(moment, !stopsTyping);
    if (stopsTyping || (isNewPhase && key !== undefined)) {
      call.ignoreLateTyping({ lastKey: key, onlyRepeats: isAnswer || !stopsTyping });
    }
  }
}

/** Plays a seat until the match is over or the caller leaves it. */
export function playSeat(call: GameCall, seat: Seat): Promise<Exit> {
  return new PlayLoop(call, seat).run();
}
