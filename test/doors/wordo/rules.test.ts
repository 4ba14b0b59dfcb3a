import { alphabetsWith, CLEAN_ALPHABETS, marked } from '../../../doors/wordo/alphabets.ts';
import { endingOf, hintOf, pipsOf, scoreOf, turned } from '../../../doors/wordo/duel.ts';
import { deal } from '../../../doors/wordo/puzzle.ts';
import { RULES } from '../../../doors/wordo/rules.ts';
import { positionAfter } from '../../../src/engine/match/position.ts';
import { fuzzing } from '../../support/fuzz.ts';
import { UNDER_WAY } from '../../support/rules.ts';
import { dealerOf, guess, played, puzzleOf, secret, SMALL, table } from './harness.ts';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

/** I hold GLEAM, and my rival LEDGE. */
const duel = (mine: string[], rivals: string[]) => ({
  me: { secret: 'gleam', guesses: mine },
  rival: { secret: 'ledge', guesses: rivals },
});

describe('pips', () => {
  it.each([
    ['wedge', 4],
    ['ledge', 5],
    ['gleam', 0],
    ['eerie', 2],
  ])('%s against LEDGE earns %d', (guess, pips) => {
    expect(pipsOf(guess, 'ledge')).toBe(pips);
  });

  it('show a letter from the right for each five', () => {
    const hints = [4, 5, 9, 10, 25, 60].map((pips) => hintOf('ledge', pips));
    expect(hints).toEqual(['', 'e', 'e', 'ge', 'ledge', 'ledge']);
  });
});

describe('the end of a duel', () => {
  it("gives the winner the last guess's Wordo Score and all pips, and the loser their pips", () => {
    const won = duel(['wedge', 'hedge', 'ledge'], ['cream', 'dream']);
    expect([endingOf(won), scoreOf(won)]).toEqual(['won', 54 + 13]);
    expect([endingOf(turned(won)), scoreOf(turned(won))]).toEqual(['lost', 6]);
  });

  it('is a draw after 20 turns each, and not before', () => {
    const twenty = Array(20).fill('wedge');
    expect(endingOf(duel(twenty, twenty.slice(1)))).toBeUndefined();
    expect([endingOf(duel(twenty, twenty)), scoreOf(duel(twenty, twenty))]).toEqual(['drawn', 80]);
  });

  it('is a loss for one who resigns, and earns the other no Wordo Score', () => {
    const game = duel(['wedge'], ['cream']);
    const resigned = { ...game, me: { ...game.me, isOut: true } };
    expect([endingOf(resigned), scoreOf(resigned), scoreOf(turned(resigned))]).toEqual(['lost', 4, 3]);
  });
});

describe('the alphabets', () => {
  it('highlight even a struck letter, and replace undoes either, or a 0-pip guess', () => {
    const shown = (notepad: string, misses = []) =>
      alphabetsWith(CLEAN_ALPHABETS, misses, notepad)
        .slice(0, 2)
        .map((row) => row.slice(0, 4));
    const mark = (notepad, tool, misses = []) => marked(notepad, misses, { tool, place: 1, letter: 'c' });
    const struck = mark('', 'strike');
    const lit = mark(struck, 'highlight');
    expect([shown(struck), shown(lit)]).toEqual([
      ['abcd', 'ab·d'],
      ['abcd', 'abCd'],
    ]);
    const misses = [{ word: 'actor', pips: 0 }];
    expect(shown(mark(lit, 'replace', misses), misses)).toEqual(['·bcd', 'abcd']);
  });
});

describe('a daily or a challenge', () => {
  const outcome = (...moves) => RULES.outcomeOf(played(puzzleOf('zuzuz', 'ledge'), 'daily', moves), 0, []);

  it('is ranked by a win in fewest turns, though near misses raise the usual score', () => {
    const [quick, slow] = [outcome(guess('ledge')), outcome(guess('wedge'), guess('ledge'))];
    expect(slow.score).toBeGreaterThan(quick.score);
    expect([quick.contest, slow.contest]).toEqual([
      { score: 60, tieBreak: 0 },
      { score: 57, tieBreak: 0 },
    ]);
    expect(slow.share).toEqual([
      'I found it in 2. Pips, turn by turn:',
      '[.#]',
      '[##]',
      '[##]',
      '[##]',
      '[##]',
    ]);
  });

  it('gives nothing for pips without a win', () => {
    expect(outcome(guess('wedge'), guess('hedge'), 'resign').contest).toEqual({ score: 0, tieBreak: 0 });
  });

  it('repeats no answer until all are used', async () => {
    const words = { ...SMALL, answers: SMALL.common.slice(0, 12) };
    const used = new Set<string>();
    for (let day = 0; day < 13; day++) {
      used.add(RULES.answerOf!(await deal(dealerOf('daily', `day ${day}`, words, used))));
      expect(used.size).toBe(Math.min(day + 1, 12));
    }
    expect([...used].sort()).toEqual(words.answers);
  });

  it("is made from a solo game, which its sender's moves play again to the same end", () => {
    const solo = played({ ...puzzleOf('', 'ledge'), hasHints: true }, 'solo', [
      secret('zuzuz'),
      guess('gleam'),
      guess('ledge'),
    ]);
    const { puzzle, moves } = RULES.challengeOf!(solo, 0)!;
    expect([puzzle.me.guesses, puzzle.rival.guesses, puzzle.hasHints]).toEqual([[], [], true]);
    const again = played(RULES.decodePuzzle(JSON.parse(JSON.stringify(puzzle)), 1), 'challenge', moves);
    expect([again.game.me, again.game.rival]).toEqual([solo.game.me, solo.game.rival]);
    expect(RULES.turnsOf!(again, 0)).toEqual(['GLEAM 0', 'LEDGE 5']);
  });

  it("can hold a caller's word, with the other word dealt", async () => {
    const puzzle = await deal(dealerOf('solo', 'seed', SMALL), 'hedge');
    expect(puzzle).toMatchObject({
      isCallersWord: true,
      rival: { secret: 'hedge' },
      me: { secret: 'ledge' },
    });
  });
});

describe('a match', () => {
  const word = fc.constantFrom(...SMALL.common.slice(0, 10), 'ledge', 'sedge', 'xxxxx');
  const move = fc.oneof(
    { weight: 12, arbitrary: word.map(guess) },
    { weight: 4, arbitrary: word.map(secret) },
    { weight: 1, arbitrary: fc.constantFrom('timeout', 'resign') },
  );
  const offers = fc.array(fc.tuple(fc.nat(1), move), { minLength: 10, maxLength: 60 });

  it.each(['solo', 'live'] as const)('in %s play comes to the same state from its stored log', (mode) => {
    const puzzle = puzzleOf('', mode === 'live' ? '' : 'ledge');
    const property = fc.property(offers, (offered) => {
      const game = table(puzzle, mode);
      for (const [seat, move] of offered)
        if (mode === 'live' || move !== 'timeout') game.play(mode === 'live' ? seat : 0, move);
      let { position } = table(RULES.decodePuzzle(JSON.parse(JSON.stringify(puzzle)), 1), mode);
      for (const { move, ...entry } of JSON.parse(JSON.stringify(game.log)))
        position = positionAfter(RULES, position, {
          ...entry,
          move: typeof move === 'string' ? move : RULES.decodeMove(move, 1),
        }) as never;
      expect(position).toEqual(game.position);
    });
    fc.assert(property, fuzzing(100));
  });

  it("shows a seat neither its rival's secret nor the word that the rival has entered", () => {
    const property = fc.property(offers, (offered) => {
      const game = table(puzzleOf('', ''), 'live');
      game.play(1, secret('zuzuz'));
      for (const [seat, move] of offered) {
        if (seat === 0 || move.kind !== 'secret') game.play(seat, move);
        if (game.position.isOver) return;
        const seen = RULES.seenBy(game.state, 0, UNDER_WAY);
        // The spare secret of a player who chose none may be the same word.
        expect(JSON.stringify({ ...seen, words: 0, ownWord: 0 })).not.toContain('zuzuz');
        const other = game.state.entries.with(1, game.state.entries[1] && 'other');
        expect(RULES.seenBy({ ...game.state, entries: other }, 0, UNDER_WAY)).toEqual(seen);
      }
    });
    fc.assert(property, fuzzing(100));
  });
});
