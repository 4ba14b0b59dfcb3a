import {
  confirmLoss,
  goesBack,
  good,
  type Key,
  type Note,
  orProblem,
  Problem,
  read,
  remark,
  showUntil,
  type SoloGame,
} from '../../src/engine/index.ts';
import { ART, MENU, settingsOf, showsMenu, suspendedView, titleView } from './command-view.ts';
import { deal, lexiconFor } from './deal.ts';
import type { Game } from './game.ts';
import { HELP } from './instructions.ts';
import { endingNote, reviewWords } from './review.ts';
import { gameOf, type LettrixSolo, type State } from './rules.ts';
import { chooseSave, saveGame, savesOf } from './saves.ts';
import { chooseDictionary, chooseLengths, typeGame } from './set-up.ts';
import { THEME } from './windows.ts';

/** What a command returns: a note for the status window, or the match in which play has stopped. */
type Aftermath = Promise<Note | SoloGame<State> | undefined>;
/** `game` is the one in progress. */
type Action = (solo: LettrixSolo, game?: Game) => Aftermath | Promise<void>;

function needed(game: Game | undefined): Game {
  if (!game) throw new Problem('There is no game in progress. P starts one.');
  return game;
}

async function playNew(solo: LettrixSolo, game: Game | undefined): Aftermath {
  if (game) throw new Problem('A game is already in progress. R resumes it, and C cancels it.');
  const settings = settingsOf(solo.call);
  return solo.play(deal(await lexiconFor(solo.call, settings), settings, (await solo.dealer()).random));
}

async function mayReplace(solo: LettrixSolo): Promise<boolean> {
  return !(await solo.current()) || confirmLoss(solo.call, 'This replaces the game in progress. Go ahead?');
}

async function playTyped(solo: LettrixSolo): Aftermath {
  const game = await typeGame(solo);
  return game && (await mayReplace(solo)) ? solo.play(game) : undefined;
}

async function load(solo: LettrixSolo, game: Game | undefined): Aftermath {
  const chosen = await chooseSave(solo, game);
  if (!chosen || !(await mayReplace(solo))) return undefined;
  // Another call may have deleted it meanwhile, and typed its board to see the words.
  const save = (await savesOf(solo).list()).find(({ name }) => name === chosen.name);
  if (!save) throw new Problem('That save has been deleted on another call.');
  const { notepad, found, ...board } = save.value;
  await solo.restore(
    { ...board, found: [] },
    found.map((word) => ({ word })),
    notepad,
  );
  return good(`Loaded ${save.name}. R resumes it.`);
}

async function cancel(solo: LettrixSolo, game: Game | undefined): Aftermath {
  needed(game);
  if (!(await confirmLoss(solo.call, 'Cancel this game, and lose its score?'))) return undefined;
  await solo.drop();
  return remark('Game cancelled.');
}

async function giveUp(solo: LettrixSolo, game: Game | undefined): Aftermath {
  const { call } = solo;
  if (!game) {
    const finished = await solo.last();
    const last = needed(finished && gameOf(finished.state));
    await reviewWords(call, { game: last, note: endingNote(finished?.verdict) });
    return undefined;
  }
  if (!(await confirmLoss(call, 'Give up, and see all the words?'))) return undefined;
  // An Enter that follows the answer out of habit must not close the review.
  call.ignoreLateTyping({ lastKey: 'enter', onlyRepeats: true });
  return solo.resign();
}

const COMMANDS: Readonly<Partial<Record<Key, Action>>> = {
  P: playNew,
  R: (solo) => solo.play(),
  C: cancel,
  G: giveUp,
  S: (solo, game) => saveGame(solo, needed(game)),
  L: load,
  M: playTyped,
  D: ({ call }, game) => chooseDictionary(call, game),
  W: ({ call }) => chooseLengths(call),
  V: ({ call }) => call.setPreference(MENU, showsMenu(call) ? 'hidden' : 'shown'),
  '?': ({ call }) => call.setPreference(MENU, 'shown'),
  I: ({ call }) => read(call, THEME, HELP),
  H: (solo) => solo.showHighScores(),
};

/** Shows the command level until the caller presses a command's key. `undefined` if they leave. */
async function nextCommand(
  solo: LettrixSolo,
  match?: SoloGame<State>,
  note?: Note,
): Promise<Action | undefined> {
  const { call, playDaily } = solo;
  const level = { call, hasDaily: playDaily !== undefined, note };
  const view = match
    ? suspendedView(level, gameOf(match.state), match.isRepeat)
    : titleView(level, solo.picture(ART));
  const commandOf = (key: Key): Action | undefined => (key === 'T' ? playDaily : COMMANDS[key]);
  return commandOf(await showUntil(call, view, (key) => goesBack(key) || commandOf(key) !== undefined));
}

function noteAfter({ verdict }: SoloGame<State>): Note {
  if (!verdict) return remark('Game suspended. R resumes it.');
  const { tone, text } = endingNote(verdict);
  return { tone, text: `${text} G shows its words again.` };
}

export async function runCommandLevel(solo: LettrixSolo): Promise<void> {
  let match = await solo.current();
  let note = match && remark('Your game is waiting. R resumes it.');
  for (;;) {
    const command = await nextCommand(solo, match, note);
    if (!command) return;
    // Read again, since the same account may have played it on another call.
    const current = await solo.current();
    const game = current && gameOf(current.state);
    const reply = await orProblem(async () => (await command(solo, game)) ?? undefined);
    const stopped = reply && 'state' in reply;
    match = await solo.current();
    // A suspended game that another call has cancelled is not there to resume.
    note = stopped ? (match || reply.verdict ? noteAfter(reply) : undefined) : reply;
  }
}
