import {
  missedWords,
  newGame,
  nextLevel,
  racksPlayed,
  refusalOf,
  scoreOf,
  signatureOf,
  tallyOf,
  tilesUsed,
} from '../../../doors/twist/level.ts';
import { chooseRack, twisted } from '../../../doors/twist/racks.ts';
import { RULES } from '../../../doors/twist/rules.ts';
import { STRENGTHS } from '../../../src/engine/match/rules.ts';
import { seededRandom } from '../../../src/system/random.ts';
import { installed } from '../../../src/system/install.ts';
import { createLexicon } from '../../../src/dictionary/search/create-lexicon.ts';
import { parseDictionary } from '../../../src/dictionary/format.ts';
import { fuzzing } from '../../support/fuzz.ts';
import { UNDER_WAY } from '../../support/rules.ts';
import { entry, stringOf } from '../../dictionary/samples.ts';
import { madeUpWords } from './harness.ts';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const RACK = { letters: 'tsenalp', common: ['ant', 'plane', 'planets'], rare: ['platens', 'spelt'] };
const GAME = newGame(RACK);
const BONUSES = madeUpWords(4).slice(0, 12);
const RICH = newGame({ ...RACK, common: ['ant', 'net', 'plane', 'planets', 'slept'], rare: BONUSES });

const start = (puzzle, mode, seats = 1) => RULES.start(puzzle, { mode, seats, wordList: undefined });
const wordMove = (word, playsOn = true) => ({ kind: 'word', word, playsOn }) as const;
/** The state after a move, or as it was if the move is refused. */
function after(state, move, seat = 0) {
  const ruling = RULES.apply(state, { seat, at: 0, move });
  return 'state' in ruling ? ruling.state : state;
}
const playFrom = (first, words, playsOn = true) =>
  words.reduce((state, word) => after(state, wordMove(word, playsOn)), first);
const play = (words, playsOn = false, game = GAME) => playFrom(start(game, 'solo'), words, playsOn).games[0];
const slotsAfter = (words) =>
  RULES.seenBy(playFrom(start(RICH, 'daily'), words), 0, UNDER_WAY).game.level.rack.common;
const anyWords = fc.array(fc.constantFrom(...RICH.level.rack.common, ...BONUSES, 'zzz'), {
  maxLength: 30,
  size: 'max',
});
const anyRandom = fc.string().map(seededRandom);

describe('a word', () => {
  it.each([
    ['plane', undefined],
    ['spelt', undefined],
    ['ant', 'You have already found ANT.'],
    ['at', 'AT is too short: a word has at least 3 letters.'],
    ['planetss', 'That is too long: there are only 7 letters.'],
    ['box', 'BOX cannot be made: you have no B.'],
    ['apple', 'APPLE cannot be made: you have only 1 P.'],
    ['tnp', 'TNP is not in the dictionary. Press ! to suggest it.'],
  ])('%s is refused with %s', (word, refusal) => {
    expect(refusalOf(play(['ant']).level, word)?.text).toBe(refusal);
  });

  it('scores its length once, whatever else is typed', () => {
    const words = [...RACK.common, ...RACK.rare];
    fc.assert(
      fc.property(fc.array(fc.oneof(fc.constantFrom(...words), stringOf('antx', 0, 8))), (tries) => {
        expect(scoreOf(play(tries, true))).toBe(words.filter((word) => tries.includes(word)).join('').length);
      }),
      fuzzing(300),
    );
  });

  it('takes a tile of its own for each letter that the rack can give', () => {
    fc.assert(
      fc.property(
        stringOf('abc', 7, 7),
        stringOf('abcd', 0, 10),
        fc.array(fc.nat(6)),
        (letters, typed, tapped) => {
          const used = tilesUsed(letters, typed, tapped).filter((place) => place >= 0);
          expect(new Set(used).size).toBe(used.length);
          for (const letter of 'abcd') {
            const count = (text) => [...text].filter((other) => other === letter).length;
            expect(count(used.map((place) => letters[place]))).toBe(Math.min(count(letters), count(typed)));
          }
        },
      ),
      fuzzing(300),
    );
  });
});

describe('a level', () => {
  it.each(['planets', 'platens'])('ends with %s, and takes no more words', (long) => {
    const game = play([long, 'ant']);
    expect(game.level).toMatchObject({ isOver: true, found: [long] });
  });

  it('stays open for one who plays on, until no word is left', () => {
    expect(play(['planets', 'ant', 'plane', 'spelt'], true).level.isOver).toBe(false);
    expect(play([...RACK.common, ...RACK.rare], true).level.isOver).toBe(true);
  });

  it('misses only slots, longest first', () => {
    expect(missedWords(play(['plane']).level)).toEqual(['planets', 'ant']);
  });

  it('hands its score on to the next', () => {
    expect(scoreOf(play(['ant'], false, nextLevel(play(['ant', 'planets']), RACK)))).toBe(13);
  });
});

describe('racks', () => {
  it('twist to the same letters in a new order that is no answer', () => {
    fc.assert(
      fc.property(stringOf('abc', 7, 7), anyRandom, (word, random) => {
        fc.pre(new Set(word).size > 1);
        const rack = { letters: word, common: [word], rare: [] };
        const first = twisted(rack, word, random);
        const second = twisted(rack, first, random);
        expect(new Set([word, first, second]).size).toBe(3);
        expect(signatureOf(second)).toBe(signatureOf(word));
      }),
      fuzzing(300),
    );
  });

  it('never repeat, even as anagrams, and all are dealt before they run out', () => {
    fc.assert(
      fc.property(fc.uniqueArray(stringOf('ab', 7, 7), { maxLength: 12 }), anyRandom, (words, random) => {
        const lexicon = createLexicon(
          words.map((word, index) => entry(word, index % 2 ? 'puzzle' : 'common')),
        );
        let played: string[] = [];
        let game;
        for (let rack; (rack = chooseRack(lexicon, played, random)); played = racksPlayed(game)) {
          game = game ? nextLevel(game, rack) : newGame(rack);
        }
        expect(played.sort()).toEqual([...new Set(words.map(signatureOf))].sort());
      }),
      fuzzing(300),
    );
  });

  it('are puzzle words with 12 to 60 slots where there are any', () => {
    const shorts = madeUpWords(3)
      .filter((word) => !word.includes('s'))
      .slice(0, 20);
    const lexicon = createLexicon([
      entry('planets', 'puzzle'),
      entry('jukebox', 'puzzle'),
      entry('planted'),
      ...shorts.map((word) => entry(word)),
    ]);
    for (let seed = 0; seed < 20; seed++) {
      expect(chooseRack(lexicon, [], seededRandom(String(seed)))!.common).toContain('planets');
    }
  });

  it('have 35 slots or more for a daily, or else as many as for a level', () => {
    const racks = (mode, count) => {
      const shorts = [...madeUpWords(3).slice(0, 20), ...madeUpWords(3, 'jukbox').slice(0, count)];
      const words = ['planets', 'jukebox', 'whizzed'].map((word) => entry(word, 'puzzle'));
      const lexicon = createLexicon([...words, ...shorts.map((word) => entry(word))]);
      const dealt = Array.from({ length: 20 }, (_, seed) =>
        chooseRack(lexicon, [], seededRandom(`${seed}`), mode),
      );
      return new Set(dealt.map((rack) => rack!.common.length));
    };
    expect(racks('solo', 40)).toEqual(new Set([21, 41]));
    expect(racks('daily', 40)).toEqual(new Set([41]));
    expect(racks('daily', 2)).toEqual(new Set([21]));
  });

  it('fall back on a rare word, which then has a slot', () => {
    const rack = chooseRack(
      createLexicon([entry('platens', 'rare'), entry('ant')]),
      [],
      seededRandom('rare'),
    );
    expect(rack).toMatchObject({ common: ['ant', 'platens'], rare: [] });
  });
});

describe('dailies', () => {
  const words = createLexicon(['planets', 'jukebox', 'whizzed'].map((word) => entry(word, 'puzzle')));
  const deal = (seed, used) =>
    RULES.deal({
      mode: 'daily',
      words,
      random: seededRandom(String(seed)),
      usedAnswers: new Set(used),
      inPlay: async () => [],
    } as never);

  it('avoid earlier racks, also as 1.0.0 kept them, until none is left', async () => {
    for (let seed = 0; seed < 10; seed++)
      expect(RULES.answerOf!(await deal(seed, ['tsenalp', 'bejkoux']))).toBe('dehiwzz');
    expect((await deal(0, ['aelnpst', 'bejkoux', 'dehiwzz'])).level.rack.letters).toHaveLength(7);
  });

  it('rank a full board above any number of rare words', () => {
    const outcomeOf = (found) => RULES.outcomeOf(playFrom(start(RICH, 'daily'), found), 0, []);
    expect(outcomeOf(BONUSES)).toMatchObject({ score: 48, contest: { score: 0, tieBreak: 48 } });
    expect(outcomeOf(RICH.level.rack.common).contest).toEqual({ score: 23, tieBreak: 0 });
  });
});

describe('hints', () => {
  it('go to the longest hidden word, one for every three bonus words', () => {
    expect(slotsAfter(BONUSES.slice(0, 2))).toEqual(['***', '***', '*****', '*****', '*******']);
    expect(slotsAfter(BONUSES.slice(0, 3))).toEqual(['***', '***', '*****', '*****', 'p******']);
    expect(slotsAfter(['plane', ...BONUSES.slice(0, 6)])).toEqual([
      '***',
      '***',
      'plane',
      's****',
      'p******',
    ]);
  });

  it('never move, and come only with a third bonus word', () => {
    fc.assert(
      fc.property(anyWords, (words) => {
        let state = start(RICH, 'daily');
        for (const word of words) {
          const before = RULES.seenBy(state, 0, UNDER_WAY).game.level;
          state = after(state, wordMove(word));
          const now = RULES.seenBy(state, 0, UNDER_WAY).game.level;
          const changed = before.rack.common.filter(
            (slot, index) => ![slot, word].includes(now.rack.common[index]),
          );
          const bonus = tallyOf(now).bonus.length;
          const isEarned = bonus > tallyOf(before).bonus.length && bonus % 3 === 0;
          const hasRoom = before.rack.common.some((slot) => slot.startsWith('*'));
          expect(changed.map((slot) => slot[0])).toEqual(isEarned && hasRoom ? ['*'] : []);
        }
      }),
      fuzzing(200),
    );
  });
});

describe('a match', () => {
  it('replays from its stored log, and shows a seat no word that it has not found', () => {
    fc.assert(
      fc.property(anyWords, anyWords, (own, others) => {
        const stored = (value) => JSON.parse(JSON.stringify(value));
        let [state, replayed] = [
          start(RICH, 'live', 2),
          start(RULES.decodePuzzle(stored(RICH), 1), 'live', 2),
        ];
        for (const [seat, words] of [own, others].entries()) {
          for (const move of words.map((word) => wordMove(word))) {
            state = after(state, move, seat);
            replayed = after(replayed, RULES.decodeMove(stored(move), 1), seat);
          }
        }
        expect(replayed).toEqual(state);
        const seen = JSON.stringify(RULES.seenBy(state, 0, UNDER_WAY));
        for (const word of [...RICH.level.rack.common, ...BONUSES])
          expect(seen.includes(`"${word}"`)).toBe(own.includes(word));
      }),
      fuzzing(200),
    );
  });

  it('as a challenge is its last rack, and the words found on it', () => {
    const solo = playFrom(start(nextLevel(play(['ant', 'planets']), RACK), 'solo'), ['spelt', 'plane']);
    const { puzzle, moves } = RULES.challengeOf!(solo, 0)!;
    expect(puzzle).toEqual(GAME);
    const sent = moves.reduce((state, move) => after(state, move), start(puzzle, 'challenge'));
    expect(RULES.findsOf!(sent, 0)).toEqual(['spelt', 'plane']);
    expect(RULES.outcomeOf(sent, 0, []).contest).toEqual({ score: 5, tieBreak: 5 });
  });

  it('as a race ends early once everyone has forfeited or found every word', () => {
    const done = playFrom(start(GAME, 'live', 2), [...RACK.common, ...RACK.rare]);
    expect(RULES.isOver(done, [])).toBe(false);
    expect(RULES.isOver(done, [1])).toBe(true);
  });
});

describe('the computer', () => {
  const words = createLexicon(parseDictionary(readFileSync(installed('data', 'dict.txt'), 'utf8')));

  function race(rack, strength, seed) {
    let [state, lastMovedAt] = [start(newGame(rack), 'live'), 0];
    for (;;) {
      const random = seededRandom(`${seed} ${lastMovedAt}`);
      const plan = RULES.computerMove!(RULES.seenBy(state, 0, UNDER_WAY), {
        strength,
        words,
        random,
        lastMovedAt,
      });
      if (!plan || plan.at >= RULES.deadline!(state)!) return RULES.outcomeOf(state, 0, []).score;
      expect(plan.at - lastMovedAt).toBeGreaterThan(3000);
      [state, lastMovedAt] = [after(state, plan.move), plan.at];
    }
  }

  it('has three strengths, each well above the last', () => {
    const racks = Array.from({ length: 40 }, (_, seed) =>
      chooseRack(words, [], seededRandom(`rack ${seed}`)),
    );
    const [easy, fair, strong] = STRENGTHS.map(
      (strength) => racks.reduce((sum, rack, seed) => sum + race(rack, strength, seed), 0) / racks.length,
    );
    console.log(`Mean scores in ${racks.length} races: easy ${easy}, fair ${fair}, strong ${strong}`);
    expect(easy).toBeGreaterThan(10);
    expect(fair).toBeGreaterThan(1.5 * easy);
    expect(strong).toBeGreaterThan(1.5 * fair);
  });

  it("cannot find a puzzle's word that is not in its vocabulary", () => {
    const rack = { letters: 'tsenalp', common: ['aelnpst', 'lnp'], rare: ['tsnp'] };
    for (const strength of STRENGTHS) expect(race(rack, strength, 0)).toBe(0);
  });
});
