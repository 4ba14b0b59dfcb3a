import * as v from 'valibot';
import {
  type AccountStorage,
  type Call,
  COLOUR,
  confirmLoss,
  goesBack,
  good,
  type Note,
  Problem,
  remark,
  rowsOf,
  Table,
} from '../../src/engine/index.ts';
import { askOver, type Backdrop } from './command-view.ts';
import type { Game } from './game.ts';
import { progressOf, tallyText } from './progress.ts';
import { gameOf, type LettrixSolo, UNFINISHED } from './rules.ts';
import { THEME } from './windows.ts';

const LONGEST_NAME = 16;
/** Room to type past the limit, so that a longer name is refused rather than cut short. */
const LONGEST_ANSWER = 32;

/** `notepad` has the board's turns. Release 1.1.0 saved none. */
const SAVED_GAME = v.intersect([UNFINISHED, v.object({ notepad: v.optional(v.string(), '') })]);

type SavedGame = Game & { readonly notepad: string };

interface Save {
  readonly name: string;
  readonly value: SavedGame;
}

export function savesOf(solo: LettrixSolo): AccountStorage<SavedGame> {
  const storage = solo.storage((stored) => v.parse(SAVED_GAME, stored));
  if (!storage) throw new Problem('Saved games need an account. A at the main menu gets you one.');
  return storage;
}

function named(saves: readonly Save[], typed: string): Save | undefined {
  return saves.find(({ name }) => name === typed.toLowerCase());
}

function listingOf(saves: readonly Save[], board: Backdrop['board']): Backdrop {
  return { board, heading: 'Your saves', items: saves.map(({ name }) => name), empty: 'None yet.' };
}

function nameFault(name: string): string | undefined {
  if (name.length > LONGEST_NAME) return `Use at most ${LONGEST_NAME} characters.`;
  return /^([a-z\d][\w .-]*)?$/i.test(name)
    ? undefined
    : 'Begin with a letter or digit. After it, spaces and . _ - will do too.';
}

/** Whether `game` continues `old`: the same board under the same rules, with every word that `old` had found. */
function goesOnFrom(old: Game, game: Game): boolean {
  const termsOf = ({ board, origin, dictionary, lengths, words }: Game): string =>
    JSON.stringify([board, origin, dictionary, lengths.min, lengths.max, words.common, words.rare]);
  return termsOf(old) === termsOf(game) && old.found.every((word) => game.found.includes(word));
}

export async function saveGame(solo: LettrixSolo, game: Game): Promise<Note | undefined> {
  const { call } = solo;
  const store = savesOf(solo);
  const saves = await store.list();
  const question = { question: 'Save under what name?', longest: LONGEST_ANSWER, check: nameFault };
  const listing = listingOf(saves, () => game.board);
  const name = (await askOver(call, listing, question))?.toLowerCase();
  if (!name) return undefined;
  const old = named(saves, name)?.value;
  if (old && !goesOnFrom(old, game) && !(await confirmLoss(call, `Replace the game saved as ${name}?`)))
    return remark('Not saved.');
  // Another call may have dropped the game meanwhile, and typed its board to see the words.
  const current = await solo.current();
  if (!current || !goesOnFrom(game, gameOf(current.state)))
    throw new Problem('Not saved: this game has been ended on another call.');
  await store.keep(name, { ...game, notepad: current.notepad });
  return good(`Saved as ${name}.`);
}

async function browseSaves(call: Call, store: AccountStorage<SavedGame>): Promise<Save | undefined> {
  const table = new Table<Save>({
    title: 'Lettrix saves',
    theme: THEME,
    columns: [
      { title: 'Name', width: LONGEST_NAME, style: COLOUR.white },
      { title: 'Board', width: 19, style: COLOUR.cyan, narrow: 'drop' },
      { title: 'Score', width: 5, align: 'right', style: COLOUR.yellow },
      { title: 'Found', width: 29, narrow: 'below' },
    ],
    source: async (offset, count) => rowsOf(await store.list())(offset, count),
    cells({ name, value: game }) {
      const progress = progressOf(game);
      const rows = game.board.toUpperCase().replace(/.{4}\B/g, '$& ');
      return [name, rows, String(progress.score), tallyText(progress)];
    },
    empty: 'You have no saves.',
    selects: true,
    keys: [
      ['Enter', 'Load'],
      ['D', 'Delete'],
    ],
    refuses: (_key, save) => !save,
  });
  for (;;) {
    const key = await table.browse(call);
    const save = table.selected;
    if (goesBack(key)) return undefined;
    if (key === 'enter') return save;
    if (save && (key === 'D' || key === 'delete') && (await confirmLoss(call, `Delete ${save.name}?`))) {
      await store.remove(save.name);
      table.note = good(`Deleted ${save.name}.`);
    }
  }
}

/** `undefined` if the caller backs out. */
export async function chooseSave(solo: LettrixSolo, current: Game | undefined): Promise<Save | undefined> {
  const { call } = solo;
  const store = savesOf(solo);
  const saves = await store.list();
  if (saves.length === 0) throw new Problem('You have no saved games. S saves one.');
  const board = (typed: string): string => (named(saves, typed)?.value ?? current)?.board ?? '';
  const answer = await askOver(call, listingOf(saves, board), {
    question: 'Enter alone lets you browse and delete.\nLoad which save?',
    longest: LONGEST_ANSWER,
    check: (name) => (name === '' || named(saves, name) ? undefined : 'You have no save of that name.'),
  });
  if (answer === undefined) return undefined;
  return named(saves, answer) ?? browseSaves(call, store);
}
