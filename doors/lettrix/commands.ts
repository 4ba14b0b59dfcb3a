import type { Art } from '../../src/engine/art.ts';
import { clamp } from '../../src/engine/ui/paging.ts';
import { confirmLoss, orProblem } from '../../src/engine/ui/prompts.ts';
import { read } from '../../src/engine/ui/reader.ts';
import { good, type Note, remark, type View } from '../../src/engine/view.ts';
import { Problem } from '../../src/system/problem.ts';
import { hotkey, type Key, pageStep } from '../../src/terminal/keys.ts';
import { suspendedView, titleView } from './command-view.ts';
import { deal, lexiconFor } from './deal.ts';
import type { Game } from './game.ts';
import { LETTRIX } from './info.ts';
import { HELP } from './instructions.ts';
import { setShowsMenu, settingsOf, showsMenu } from './preferences.ts';
import { gameOf, type LettrixSolo, RULES, type State } from './rules.ts';
import { chooseSave, saveGame } from './saves.ts';
import { captionOf, endingNote } from './screen.ts';
import { chooseDictionary, chooseLengths, typeGame } from './set-up.ts';
import { foundWindow } from './word-window.ts';

const ART: Art = { file: 'lettrix.ans', rows: 9 };

/** What a command leaves in the status window. */
type Reply = Promise<Note | undefined>;
/** `game` is the one in progress. */
type Command = (solo: LettrixSolo, game: Game | undefined) => Reply;

function needed(game: Game | undefined): Game {
  if (!game) throw new Problem('There is no game in progress. P starts one.');
  return game;
}

function noteAfter(state: State): Note {
  return RULES.isOver(state) ? endingNote(gameOf(state)) : remark('Game suspended. R resumes it.');
}

async function playNew(solo: LettrixSolo, game: Game | undefined): Reply {
  if (game) throw new Problem('A game is already in progress. R resumes it, and C cancels it.');
  const settings = settingsOf(solo.call);
  await solo.begin(deal(await lexiconFor(solo.call, settings), settings, (await solo.dealer()).random));
  return noteAfter(await solo.play());
}

/** Begins a game, unless the caller would rather keep the one in progress. */
async function replace(solo: LettrixSolo, game: Game): Promise<boolean> {
  if (
    (await solo.current()) &&
    !(await confirmLoss(solo.call, 'This replaces the game in progress. Go ahead?'))
  )
    return false;
  await solo.begin(game);
  return true;
}

async function playTyped(solo: LettrixSolo): Reply {
  const game = await typeGame(solo);
  return game && (await replace(solo, game)) ? noteAfter(await solo.play()) : undefined;
}

async function load(solo: LettrixSolo, game: Game | undefined): Reply {
  const save = await chooseSave(solo, game);
  return save && (await replace(solo, save.puzzle)) ? good(`Loaded ${save.name}. R resumes it.`) : undefined;
}

async function cancel(solo: LettrixSolo, game: Game | undefined): Reply {
  if (
    needed(game).found.length > 0 &&
    !(await confirmLoss(solo.call, 'Cancel this game, and lose its score?'))
  )
    return undefined;
  await solo.drop();
  return remark('Game cancelled.');
}

async function giveUp(solo: LettrixSolo, game: Game | undefined): Reply {
  if (needed(game).found.length > 0 && !(await confirmLoss(solo.call, 'Give up, and see all the words?')))
    return undefined;
  return noteAfter(await solo.resign());
}

const quietly = async (done: Promise<void> | undefined): Reply => done?.then(() => undefined);

const COMMANDS: Readonly<Record<string, Command | undefined>> = {
  P: playNew,
  R: async (solo) => noteAfter(await solo.play()),
  C: cancel,
  G: giveUp,
  S: (solo, game) => saveGame(solo, needed(game)),
  L: load,
  M: playTyped,
  D: ({ call }, game) => chooseDictionary(call, game),
  W: ({ call }) => chooseLengths(call),
  V: ({ call }) => quietly(setShowsMenu(call, !showsMenu(call))),
  '?': ({ call }) => quietly(setShowsMenu(call, true)),
  I: ({ call }) => quietly(read(call, LETTRIX.theme, HELP)),
  H: (solo) => quietly(solo.showHighScores()),
  T: (solo) => quietly(solo.playDaily?.()),
};

/** Shows the command level until the caller presses a command's key. `undefined` if they leave. */
async function nextCommand(
  solo: LettrixSolo,
  state: State | undefined,
  note: Note | undefined,
): Promise<Command | undefined> {
  const { call } = solo;
  const desk = { showsMenu: showsMenu(call), settings: settingsOf(call), note };
  const game = state && gameOf(state);
  const suspended = game && {
    game,
    caption: captionOf(game, await solo.isRepeat(state)),
    words: foundWindow(game),
  };
  const viewAt = (page: number): View =>
    suspended ? suspendedView(desk, suspended, page) : titleView(desk, solo.picture(ART));
  let page = 0;
  for (;;) {
    call.show(viewAt(page));
    const key: Key = hotkey(await call.key());
    if (key === 'Q' || key === 'escape' || COMMANDS[key]) return COMMANDS[key];
    page = clamp(page + pageStep(key), 0, (suspended?.words.pages ?? 1) - 1);
  }
}

export async function runCommandLevel(solo: LettrixSolo): Promise<void> {
  let state = await solo.current();
  let note = state && remark('Your game is waiting. R resumes it.');
  for (;;) {
    const command = await nextCommand(solo, state, note);
    if (!command) return;
    // It may have moved on, on another call.
    const current = await solo.current();
    note = await orProblem(() => command(solo, current && gameOf(current)));
    state = await solo.current();
  }
}
