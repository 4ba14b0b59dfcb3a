import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pipsOf } from '../../../doors/wordo/duel.ts';
import { RULES } from '../../../doors/wordo/rules.ts';
import { amigaIn, SCRIPT } from '../../../doors/wordo/talk.ts';
import { verdictOf } from '../../../src/engine/match/verdict.ts';
import { SECOND } from '../../../src/system/clock.ts';
import { openTestHall, PHONE } from '../../support/hall.ts';
import { WORDO_WORDS } from '../../support/wordo-words.ts';
import { guess, puzzleOf, SMALL, table } from './harness.ts';

const LINES: readonly string[] = Object.values(SCRIPT).flat();
const RUNS = { seed: 1, numRuns: 100 };

/** Every word of three letters of the alphabet, so that high pips are common and many secrets earn the same. */
const WORDS = Array.from({ length: 243 }, (_, number) =>
  number
    .toString(3)
    .padStart(5, '0')
    .replace(/\d/g, (digit) => 'abc'.charAt(Number(digit))),
);
const LIST = { ...SMALL, common: WORDS, answers: WORDS, accepted: new Set(WORDS) };
const word = fc.constantFrom(...WORDS);
const wordsOf = (most: number) => fc.uniqueArray(word, { minLength: 1, maxLength: most, size: 'max' });

/** The Amiga's face and line at the start, and after each guess. Live, it has seat 1 and makes `its` guesses. */
function reactions(mine: string, its: string, guesses: string[], matchId: number, itsGuesses?: string[]) {
  const mode = itsGuesses ? 'live' : 'solo';
  const game = table({ ...puzzleOf(mine, its), hasHints: true }, mode, LIST);
  const react = () => {
    const { position } = game;
    const verdict = position.isOver ? verdictOf(RULES, position, false) : undefined;
    const seen = RULES.seenBy(game.state, 0, position);
    return amigaIn({ seen, mode, seat: 0, amigaSeat: 1, matchId, verdict } as never)!;
  };
  const all = [react()];
  for (const [turn, one] of guesses.entries()) {
    if (game.position.isOver) break;
    game.play(0, guess(one));
    if (itsGuesses) {
      expect(react(), 'a guess that is in but not yet played').toEqual(all.at(-1));
      game.play(1, guess(itsGuesses[turn]));
    }
    all.push(react());
  }
  return all;
}

const earnTheSame = (secret: string, guesses: string[]) =>
  WORDS.filter((other) => guesses.every((one) => pipsOf(one, other) === pipsOf(one, secret)));

describe("the Amiga's talk", () => {
  it('has no line twice, and every line fits the narrow monitor', () => {
    expect(new Set(LINES).size).toBe(LINES.length);
    for (const line of LINES) expect(line).toMatch(/^[ -~]{1,17}\n[ -~]{1,17}$/);
  });

  it('is the same for every word of its own that earns the same pips, so it gives nothing away', () => {
    fc.assert(
      fc.property(word, word, wordsOf(4), fc.nat(), (mine, its, guesses, id) => {
        const expected = reactions(mine, its, guesses, id);
        for (const other of earnTheSame(its, guesses).slice(0, 5))
          expect(reactions(mine, other, guesses, id)).toEqual(expected);
      }),
      RUNS,
    );
  });

  it("knows no more than its seat: neither the caller's word, nor a guess that is still hidden", () => {
    const three = fc.uniqueArray(word, { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(word, word, three, three, fc.nat(), (mine, its, guesses, itsGuesses, id) => {
        const expected = reactions(mine, its, guesses, id, itsGuesses);
        for (const other of earnTheSame(mine, itsGuesses).slice(0, 5))
          expect(reactions(other, its, guesses, id, itsGuesses)).toEqual(expected);
      }),
      RUNS,
    );
  });

  it('never repeats a line in a game', () => {
    fc.assert(
      fc.property(word, word, wordsOf(20), fc.nat(), (mine, its, guesses, id) => {
        const said = reactions(mine, its, guesses, id).flatMap(({ line }) => line ?? []);
        expect([...new Set(said)]).toEqual(said);
      }),
      RUNS,
    );
  });

  it('fits the moment, and leaves pauses', () => {
    const all = reactions('ccccc', 'aaaaa', ['abbbb', 'bbbbb', 'bbbbc', 'aaaab', 'aaaaa'], 1, [
      ...['caaaa', 'caaab', 'aaaaa', 'cabbb', 'cbbbb'],
    ]);
    const momentOf = (line) =>
      Object.entries(SCRIPT).find(([, lines]) => lines.some((one) => one === line))?.[0];
    expect(all.map(({ mood, line }) => `${mood} ${momentOf(line)}`)).toEqual([
      'smug opening',
      'thinking undefined',
      'thinking youMiss',
      'thinking undefined',
      'worried youHaveFour',
      'beaten routed',
    ]);
  });
});

describe('the Amiga on the screen', () => {
  const lineOn = (screen: string) =>
    LINES.find((line) => line.split('\n').every((row) => screen.includes(row)));

  it.each([[{}], [PHONE]])('says the same in play, on resuming and in a replay', async (way) => {
    const caller = await (await openTestHall({ dictionary: WORDO_WORDS })).enter('Rook', way);
    const said = lineOn(await caller.press('wpnzuzuz{enter}wedge{enter}', 'WEDGE 4'));
    expect(SCRIPT.youHaveFour).toContain(said);
    await caller.press('{esc}s', 'Resume');
    expect(lineOn(await caller.press('r', 'WEDGE 4'))).toBe(said);
    expect(SCRIPT.left).toContain(lineOn(await caller.press('{esc}r9', 'You resigned.')));
    await caller.pause();
    await caller.press('{enter}qrg{enter}', 'The start.');
    expect(lineOn(await caller.press('>>', 'WEDGE 4'))).toBe(said);
  });

  it('is words without a picture in plain mode', async () => {
    const caller = await (await openTestHall({ dictionary: WORDO_WORDS })).enter('Rook', { plain: true });
    await caller.press('wpnzuzuz{enter}wedge{enter}', /4 pips[^]*The Amiga says: /);
    expect(caller.received).not.toMatch(/[▀▄█]|##/);
  });

  it('keeps its words and loses its face for a caller who wants no pictures', async () => {
    const { hall, account, enter } = await openTestHall({ dictionary: WORDO_WORDS });
    await hall.store.accounts.setPreference((await account('Wren')).id, 'pictures', 'none');
    const screens = [];
    for (const name of ['Rook', 'Wren']) screens.push(await (await enter(name)).press('dw', 'Your guess?'));
    expect(screens.map((screen) => /██ {5}██/.test(screen))).toEqual([true, false]);
    expect(SCRIPT.opening).toContain(lineOn(screens[1]));
  });

  it('speaks at a live table only if it has a seat', async () => {
    const { enter, clock } = await openTestHall({ dictionary: WORDO_WORDS });
    const [rook, wren, lark] = [await enter('Rook'), await enter('Wren'), await enter('Lark')];
    await rook.press('mw', 'Waiting for');
    expect(lineOn(await wren.press('m1', 'Your secret word?'))).toBeUndefined();
    await lark.press('mwaf', 'Your secret word?');
    await lark.pause();
    await lark.press('gleam{enter}', 'That is in');
    clock.advance(25 * SECOND);
    expect(SCRIPT.opening).toContain(lineOn(await lark.sees('Your guess?')));
  });
});
