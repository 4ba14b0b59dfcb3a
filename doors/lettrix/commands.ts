import type { Art } from '../../src/engine/art.ts';
import type { HallCall } from '../../src/engine/hall.ts';
import { type CurrentSlot, currentSlot } from '../../src/engine/slot.ts';
import { clamp } from '../../src/engine/ui/paging.ts';
import { confirm, orProblem } from '../../src/engine/ui/prompts.ts';
import { celebrate, showHighScores } from '../../src/engine/ui/scores.ts';
import { good, type Note, remark, type View } from '../../src/engine/view.ts';
import { Problem } from '../../src/system/problem.ts';
import { hotkey, type Key, pageStep } from '../../src/terminal/keys.ts';
import { suspendedView, titleView } from './command-view.ts';
import { deal } from './deal.ts';
import { LETTRIX } from './info.ts';
import { showInstructions } from './instructions.ts';
import { endingNote, play } from './play.ts';
import { soloSetting } from './play-view.ts';
import { setShowsMenu, settingsOf, showsMenu } from './preferences.ts';
import { outcomeOf, resultName } from './progress.ts';
import { reviewWords } from './review.ts';
import { type Game, isWon, whyUnranked } from './rules.ts';
import { chooseSave, saveGame } from './saves.ts';
import { chooseDictionary, chooseLengths, typeGame } from './set-up.ts';
import { foundWindow } from './word-window.ts';

const ART: Art = { file: 'lettrix.ans', rows: 9 };

/** What a command leaves in the status window. */
type Reply = Promise<Note | undefined>;
type Command = (call: HallCall, slot: CurrentSlot<Game>) => Reply;

function needed(game: Game | undefined): Game {
  if (!game) throw new Problem('There is no game in progress. P starts one.');
  return game;
}

async function captionOf({ hall, caller: { account } }: HallCall, game: Game): Promise<string> {
  const isSpent = account && (await hall.store.results.has(account.id, LETTRIX.id, resultName(game)));
  const reason = whyUnranked(game) ?? (isSpent ? 'you have seen its words' : undefined);
  return reason === undefined ? 'Ranked game' : `Unranked: ${reason}`;
}

async function finish(call: HallCall, slot: CurrentSlot<Game>, game: Game): Reply {
  const standing = await slot.finish(outcomeOf(game));
  await reviewWords(call, game, endingNote(game));
  await celebrate(call, LETTRIX, standing);
  return endingNote(game);
}

async function playOn(call: HallCall, slot: CurrentSlot<Game>, start: Game): Reply {
  const setting = soloSetting('Lettrix game', await captionOf(call, start), 'Suspend', showsMenu(call));
  const game = await play(call, start, slot, setting);
  return isWon(game) ? finish(call, slot, game) : remark('Game suspended. R resumes it.');
}

async function playNew(call: HallCall, slot: CurrentSlot<Game>): Reply {
  if (await slot.peek()) throw new Problem('A game is already in progress. R resumes it, and C cancels it.');
  const game = await deal(call.hall, settingsOf(call));
  await slot.begin(game);
  return playOn(call, slot, game);
}

/** Puts a game in the slot, unless the caller would rather keep the one that is there. */
async function replace(call: HallCall, slot: CurrentSlot<Game>, game: Game): Promise<boolean> {
  if ((await slot.peek()) && !(await confirm(call, 'This replaces the game in progress. Go ahead?')))
    return false;
  await slot.begin(game);
  return true;
}

async function playTyped(call: HallCall, slot: CurrentSlot<Game>): Reply {
  const game = await typeGame(call);
  return game && (await replace(call, slot, game)) ? playOn(call, slot, game) : undefined;
}

async function load(call: HallCall, slot: CurrentSlot<Game>): Reply {
  const save = await chooseSave(call, await slot.peek());
  return save && (await replace(call, slot, save.game))
    ? good(`Loaded ${save.name}. R resumes it.`)
    : undefined;
}

async function cancel(call: HallCall, slot: CurrentSlot<Game>): Reply {
  const { found } = needed(await slot.peek());
  if (found.length > 0 && !(await confirm(call, 'Cancel this game, and lose its score?'))) return undefined;
  await slot.drop();
  return remark('Game cancelled.');
}

async function giveUp(call: HallCall, slot: CurrentSlot<Game>): Reply {
  const { found } = needed(await slot.peek());
  if (found.length > 0 && !(await confirm(call, 'Give up, and see all the words?'))) return undefined;
  return finish(call, slot, needed(await slot.resume()));
}

const quietly = (done: Promise<void>): Reply => done.then(() => undefined);

const COMMANDS: Readonly<Record<string, Command | undefined>> = {
  P: playNew,
  R: async (call, slot) => playOn(call, slot, needed(await slot.resume())),
  C: cancel,
  G: giveUp,
  S: async (call, slot) => saveGame(call, needed(await slot.peek())),
  L: load,
  M: playTyped,
  D: async (call, slot) => chooseDictionary(call, await slot.peek()),
  W: chooseLengths,
  V: (call) => quietly(setShowsMenu(call, !showsMenu(call))),
  '?': (call) => quietly(setShowsMenu(call, true)),
  I: (call) => quietly(showInstructions(call)),
  H: (call) => quietly(showHighScores(call, LETTRIX)),
};

/** Shows the command level until the caller presses a command's key. `undefined` if they leave. */
async function nextCommand(
  call: HallCall,
  game: Game | undefined,
  note: Note | undefined,
): Promise<Command | undefined> {
  const desk = { showsMenu: showsMenu(call), settings: settingsOf(call), note };
  const suspended = game && { game, caption: await captionOf(call, game), words: foundWindow(game) };
  const viewAt = (page: number): View =>
    suspended ? suspendedView(desk, suspended, page) : titleView(desk, call.hall.gallery.picture(ART));
  let page = 0;
  for (;;) {
    call.show(viewAt(page));
    const key: Key = hotkey(await call.key());
    if (key === 'Q' || key === 'escape' || COMMANDS[key]) return COMMANDS[key];
    page = clamp(page + pageStep(key), 0, (suspended?.words.pages ?? 1) - 1);
  }
}

export async function runCommandLevel(call: HallCall): Promise<void> {
  const slot = currentSlot<Game>(call, LETTRIX);
  let game = await slot.peek();
  let note = game && remark('Your game is waiting. R resumes it.');
  for (;;) {
    const command = await nextCommand(call, game, note);
    if (!command) return;
    note = await orProblem(() => command(call, slot));
    game = await slot.peek();
  }
}
