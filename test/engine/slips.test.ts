import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { pick, seededRandom } from '../../src/system/random.ts';
import { FUZZ_SCALE, FUZZ_SEED } from '../support/fuzz.ts';
import { PHONE } from '../support/hall.ts';
import { GAMES, openGames, playOneWord } from './games.ts';

const [WORDO, LETTRIX, TWIST] = GAMES;
const WORDS = readFileSync('data/dict.txt', 'utf8').match(/^[a-z]+/gm)!;
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** A word for each first letter, since that picks the command; one that goes on with a Y; and each key doubled. */
function slips(seed: string): string[] {
  const random = seededRandom(seed);
  const words = [...LETTERS, ...LETTERS.map((letter) => `${letter}y`)].flatMap(
    (start) =>
      pick(
        WORDS.filter((word) => word.startsWith(start)),
        random,
      ) ?? [],
  );
  const doubled = [...LETTERS, '{enter}', '{esc}'].map((key) => key + key);
  return [...words.map((word) => `${word}{enter}`), ...doubled];
}

const SLIPS = Array.from({ length: FUZZ_SCALE }, (_, round) => slips(`${FUZZ_SEED + round}`)).flat();

/** Each place, the keys that lead there from the main menu with a game under way, and what it then shows. */
const PLACES = [
  ['the question on leaving a daily Wordo', 'dw{esc}', 'resign'],
  ['the question on leaving a daily Lettrix', 'dl{esc}', 'record your score'],
  ['the question on leaving a daily Text Twist', 'dt{esc}', 'Finish with'],
  ['the question on finishing a solved Text Twist', 'dtplanets{enter}{enter}', 'Finish the puzzle'],
  ['the daily menu', 'dw{esc}s', 'under way'],
  ["Wordo's menu", `w${WORDO.begin}{esc}s`, 'at turn 1'],
  ["Text Twist's menu", 'tp{esc}s', 'level 1'],
  ['a suspended Lettrix', `l${LETTRIX.begin}{esc}`, 'Game suspended'],
  ['the question on cancelling Lettrix', `l${LETTRIX.begin}{esc}c`, 'Cancel this game'],
];

describe('no word and no doubled key', () => {
  it.each(PLACES)('ends a game at %s', async (_place, path, shown) => {
    const { hall, account, enter } = await openGames();
    const endings: string[] = [];
    for (const [index, slip] of SLIPS.entries()) {
      const { id } = await account(`Rook ${index}`);
      const caller = await enter(`Rook ${index}`);
      await caller.press(path, shown);
      const door = GAMES.find(({ key }) => key === path.replace(/^d/, '').charAt(0))!.id;
      const slot = `${door} ${path.startsWith('d') ? `daily:${hall.today()}` : 'solo'}`;
      const before = (await hall.store.matches.underWay(id, slot))!;
      await caller.pause();
      caller.type(slip);
      // The hall uses up the keys before it notices the hang-up.
      await caller.hangUp();
      const after = await hall.store.matches.underWay(id, slot);
      if (after?.id !== before.id) endings.push(slip);
    }
    expect(endings).toEqual([]);
  });

  it.each([
    ['the main menu', 'q', 'Main menu'],
    ['a suspended Lettrix', '', 'Game suspended'],
  ])("ends a guest's call, and so their game, at %s", async (_place, path, shown) => {
    const { hall, enter } = await openGames();
    for (const slip of SLIPS) {
      const caller = await enter();
      await caller.press(`lmlove${'x'.repeat(12)}{enter}{esc}`, 'Game suspended');
      await caller.press(path, shown);
      caller.type(slip);
      await caller.hangUp();
      expect(await hall.log.recent(1), slip).toMatchObject([{ event: 'lost carrier' }]);
    }
  });

  it('hangs up at the welcome screen', async () => {
    const caller = (await openGames()).call();
    await caller.sees('Your handle?');
    await caller.press('{esc}', 'Hang up?');
    await caller.press('{esc}{esc}yes{enter}Rook{enter}', 'Sign up?');
    caller.type('{esc}{esc}9');
    await caller.hungUp();
  });

  it('begins a ranked game from Daily puzzles', async () => {
    const { hall, account, enter } = await openGames();
    const { id } = await account('Rook');
    for (const keys of ['dd', 'ddd', '{down}{down}{down}{down}{enter}{enter}']) {
      const caller = await enter('Rook');
      caller.type(keys);
      await caller.hangUp();
    }
    for (const game of GAMES) expect(await hall.store.matches.dailiesUnderWay(id, game.id)).toEqual([]);
  });
});

describe('the deliberate answer', () => {
  it('is named to a caller who presses Y, and can be tapped', async () => {
    const caller = await (await openGames()).enter('Rook', PHONE);
    await caller.press('dw{esc}r', 'cannot be undone');
    await caller.press('y', 'If you are sure, press 9.');
    await caller.pause();
    caller.tap('Yes');
    await caller.sees('You resigned.');
  });

  it('is read out in plain mode', async () => {
    const caller = await (await openGames()).enter('Rook', { plain: true });
    await caller.press('dw{esc}r', '9: Yes; N/Enter: No');
    await caller.press('9', 'You resigned.');
  });

  it('is asked at Goodbye of a guest with a game, who can stay and finish it', async () => {
    const caller = await (await openGames()).enter();
    await playOneWord(caller, TWIST);
    await caller.press('{esc}sqg', 'lose your Text Twist');
    await caller.press('ntr', TWIST.played);
    await caller.press('{esc}sqg9', 'Thanks for calling');
  });

  it('is asked at Goodbye of a player who has stepped out of a live game', async () => {
    const caller = await (await openGames()).enter('Rook');
    await caller.press('mtse', TWIST.board);
    await caller.press('{esc}sqg', 'forfeit');
    await caller.press('nmr', TWIST.board);
  });
});
