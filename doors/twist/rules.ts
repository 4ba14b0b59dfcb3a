import * as v from 'valibot';
import { MINUTE } from '../../src/engine/clock.ts';
import type { Dealer, Entry, Mode, Outcome, Rules, Ruling } from '../../src/engine/match/rules.ts';
import { findWord, type Skills } from '../../src/engine/match/word-finder.ts';
import type { Random } from '../../src/engine/random.ts';
import { Problem } from '../../src/system/problem.ts';
import { counted } from '../../src/system/text.ts';
import {
  bonusWords,
  endLevel,
  GAME,
  type Game,
  isSolved,
  contestOf,
  refusalOf,
  withWordsHidden,
  type Level,
  levelNumber,
  levelOf,
  newGame,
  nextLevel,
  playWord,
  type Rack,
  RACK,
  RACK_SIZE,
  racksPlayed,
  scoreOf,
  SHORTEST_WORD,
  signatureOf,
  slotsByLength,
  wordCount,
} from './level.ts';
import { chooseRack, twisted } from './racks.ts';

const RACE_MS = 2 * MINUTE;
const BAR_WIDTH = 10;
const SKILLS: Skills = {
  easy: { searchMs: 9000, longest: 4, glances: 1, rarePercent: 0 },
  fair: { searchMs: 5000, longest: 6, glances: 1, rarePercent: 0 },
  strong: { searchMs: 2500, longest: RACK_SIZE, glances: 1, rarePercent: 25 },
};

const MOVE = v.variant('kind', [
  v.object({ kind: v.literal('word'), word: v.string(), playsOn: v.boolean() }),
  // `finish` leaves a solved level, and `next` goes on from its review.
  v.object({ kind: v.picklist(['finish', 'next']) }),
  v.object({ kind: v.literal('rack'), rack: v.nullable(RACK) }),
]);

export type Move = v.InferOutput<typeof MOVE>;

export interface State {
  readonly mode: Mode;
  readonly isContest: boolean;
  /** One for each seat. In a race all have the same rack. */
  readonly games: readonly [Game, ...Game[]];
  /** Dealt when a solo level is cleared; `null` if the racks have run out. */
  readonly nextRack?: Rack | null | undefined;
  readonly resigned: readonly number[];
  readonly isTimeUp: boolean;
}

export interface Seen {
  /** Until its level is over, its words are hidden. */
  readonly game: Game;
  /** The bonus words found, and how many there are in all. */
  readonly bonus: readonly string[];
  readonly rareCount: number;
  readonly isOver: boolean;
  readonly isTimeUp: boolean;
  readonly won: boolean;
  /** By seat. */
  readonly scores: readonly number[];
  /** Another order of the letters, which is no answer. */
  twisted(shown: string, random: Random): string;
}

function gameOf({ games }: State, seat: number): Game {
  return games[seat] ?? games[0];
}

function apply(state: State, { seat, move }: Entry<Move>): Ruling<State> {
  if (move === 'timeout') return { state: { ...state, isTimeUp: true } };
  if (move === 'resign') return { state: { ...state, resigned: [...state.resigned, seat] } };
  if (move.kind === 'rack') return { state: { ...state, nextRack: move.rack } };

  const game = gameOf(state, seat);
  const playing = (after: Game): Ruling<State> => ({
    state: { ...state, games: state.games.with(seat, after) as [Game, ...Game[]], nextRack: undefined },
  });
  if (move.kind === 'next' && state.nextRack) return playing(nextLevel(game, state.nextRack));
  if (move.kind === 'finish' && isSolved(game.level) && !game.level.isOver) return playing(endLevel(game));
  if (move.kind !== 'word' || game.level.isOver)
    return { refusal: { text: 'That level is over.', isMild: true } };
  const refusal = refusalOf(game.level, move.word);
  return refusal ? { refusal } : playing(playWord(game, move.word, move.playsOn || state.mode !== 'solo'));
}

function isOver(state: State): boolean {
  const { mode, games, resigned } = state;
  if (state.isTimeUp || games.every((_, seat) => resigned.includes(seat))) return true;
  if (mode === 'solo') return state.nextRack === null;
  return games.every((game, seat) => game.level.isOver || resigned.includes(seat));
}

/** A shared puzzle's rack, whose answers giving up would reveal, or an earlier daily's, is a last resort. */
async function dealRack(dealer: Dealer<Game>, played: readonly string[]): Promise<Rack | undefined> {
  const secret = (await dealer.inPlay()).flatMap(racksPlayed);
  // 1.0.0 kept a daily's letters in the order shown.
  const used = [...dealer.usedAnswers].map(signatureOf);
  const avoiding = (racks: readonly string[]): Rack | undefined =>
    chooseRack(dealer.words, [...played, ...racks], dealer.random);
  return avoiding([...secret, ...used]) ?? avoiding(secret) ?? avoiding([]);
}

function scoresOf(state: State): number[] {
  return state.games.map((game, seat) =>
    state.mode === 'live' && state.resigned.includes(seat) ? 0 : scoreOf(game),
  );
}

/** How many slots of each length were filled, but never which. */
function barsOf(level: Level): string[] {
  return slotsByLength(level).map(({ length, words }) => {
    const found = words.filter((word) => level.found.includes(word)).length;
    const cells = Math.ceil(((BAR_WIDTH - 1) * found) / words.length) + Number(found === words.length);
    return `${length} [${'#'.repeat(cells).padEnd(BAR_WIDTH, '.')}] ${found}/${words.length}`;
  });
}

function outcomeOf(state: State, seat: number): Outcome {
  const game = gameOf(state, seat);
  const { level } = game;
  const scores = scoresOf(state);
  const score = scores[seat] ?? 0;
  if (state.mode === 'solo') {
    const won = state.nextRack === null;
    const levels = levelNumber(game);
    const detail = won
      ? `Won all ${counted(levels, 'level')}`
      : `Level ${levels}, ${counted(wordCount(game), 'word')}`;
    return { score, won, detail };
  }
  const bonus = bonusWords(level).length;
  const words = `${level.found.length - bonus}/${level.rack.common.length} words`;
  const bonusLine = `+ ${counted(bonus, 'bonus word')}${state.isContest ? ' (tie-break only)' : ''}`;
  return {
    score,
    won: state.mode === 'live' ? score === Math.max(1, ...scores) : isSolved(level),
    detail: bonus > 0 ? `${words} +${bonus}` : words,
    contest: contestOf(level),
    share: [...barsOf(level), ...(bonus > 0 ? [bonusLine] : [])],
  };
}

function seenBy(state: State, seat: number): Seen {
  const over = isOver(state);
  const { level, earlier } = over ? endLevel(gameOf(state, seat)) : gameOf(state, seat);
  const { rack } = level;
  const bonus = bonusWords(level);
  return {
    game: { level: level.isOver ? level : withWordsHidden(level, bonus), earlier },
    bonus,
    rareCount: rack.rare.length,
    isOver: over,
    isTimeUp: state.isTimeUp,
    won: over && outcomeOf(state, seat).won,
    scores: scoresOf(state),
    twisted: (shown, random) => twisted(rack, shown, random),
  };
}

export const RULES: Rules<Game, State, Move, Seen> = {
  version: 1,
  decodePuzzle: (stored) => v.parse(GAME, stored),
  decodeMove: (stored) => v.parse(MOVE, stored),

  async deal(dealer) {
    const rack = await dealRack(dealer, []);
    if (!rack) throw new Problem('The dictionary has no seven-letter word, so Text Twist cannot start.');
    return newGame(rack);
  },
  answerOf: (game) => signatureOf(game.level.rack.letters),

  start({ level: { rack, found, isOver }, earlier }, { mode, seats, isContest = false }) {
    // Only a solo level can be over in a match that is not.
    const game = { level: levelOf(rack, found, isOver && mode === 'solo'), earlier };
    const games: State['games'] = [game, ...Array<Game>(seats - 1).fill(game)];
    return { mode, isContest, games, resigned: [], isTimeUp: false, nextRack: undefined };
  },
  apply,
  deadline: ({ mode }) => (mode === 'live' ? RACE_MS : undefined),
  houseMove({ mode, games: [game], nextRack }, dealer) {
    if (mode !== 'solo' || !game.level.isOver || nextRack !== undefined) return undefined;
    const dealt = dealer().then((dealing) => dealRack(dealing, racksPlayed(game)));
    return dealt.then((rack) => ({ kind: 'rack', rack: rack ?? null }));
  },
  isOver,
  outcomeOf,
  seenBy,
  findsOf: (state, seat) => gameOf(state, seat).level.found,
  challengeOf(state, seat) {
    const { rack, found } = gameOf(state, seat).level;
    return { puzzle: newGame(rack), moves: found.map((word) => ({ kind: 'word', word, playsOn: true })) };
  },
  computerMove({ game: { level } }, computer) {
    if (level.isOver) return undefined;
    const known = computer.words.wordsInRack(level.rack.letters, SHORTEST_WORD);
    const plan = findWord(computer, SKILLS, known, level.found);
    return plan && { at: plan.at, move: { kind: 'word', word: plan.word, playsOn: true } };
  },
};
