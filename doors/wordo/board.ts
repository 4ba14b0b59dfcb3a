import {
  byWidth,
  captioned,
  clockText,
  COLOUR,
  counted,
  gap,
  type LayoutBox,
  on,
  row,
  type Scene,
  SECOND,
  showsPictures,
  type Span,
  spokenAs,
  text,
  type Tile,
  tiles,
  type Widget,
} from '../../src/engine/index.ts';
import { type Alphabets, likelyIn } from './alphabets.ts';
import { EXTENDED_FROM } from './amiga.ts';
import { LETTERS, PASS, pipsOf, totalPips, TURNS, wordoScore } from './duel.ts';
import { face, monitor, speech } from './face.ts';
import { WORDO } from './info.ts';
import { type Seen } from './rules.ts';
import { amigaIn } from './talk.ts';

// The upper half of the screen, in play and afterwards: both players' guesses, and what stands between them.

const { dim, bright } = WORDO.theme;
export const LIT = on(COLOUR.white, dim);
const ROWS = TURNS / 2;
/** The colour of a pip count warms as it grows. */
export const PIP_STYLES = [
  COLOUR.grey,
  COLOUR.brightCyan,
  COLOUR.brightGreen,
  COLOUR.yellow,
  COLOUR.brightRed,
  COLOUR.white,
];
export const TILES = {
  unknown: { face: COLOUR.blue, letter: COLOUR.brightCyan },
  likely: { face: dim, letter: COLOUR.white },
  known: { face: COLOUR.green, letter: COLOUR.white },
  missed: { face: COLOUR.red, letter: COLOUR.white },
} as const satisfies Record<string, Tile['look']>;

export type BoardSlot = 'secret' | 'mine' | 'rivals' | 'latest' | 'monitor' | 'word';

const NARROW_MINE = { name: 'mine', border: true, left: 0, top: 1, width: 19, height: 12 } as const;
const NARROW_RIGHT = { left: 20, width: 19 };
const NARROW_WORD = { name: 'word', ...NARROW_RIGHT, top: 12, height: 1 } as const;
const WIDE_SIDES = [
  { name: 'mine', border: true, left: 0, top: 1, width: 25, height: 12 },
  { name: 'secret', left: 25, top: 1, width: 29, height: 1 },
  { name: 'word', left: 25, top: 10, width: 29, height: 3 },
  { name: 'rivals', border: true, left: 54, top: 1, width: 25, height: 12 },
] as const;

export const BOARD = {
  wide: [...WIDE_SIDES, { name: 'monitor', left: 26, top: 2, width: 27, height: 8 }],
  /** To leave room for the monitor, the rival's box holds only their latest guesses. */
  narrow: [
    NARROW_MINE,
    { name: 'latest', border: true, ...NARROW_RIGHT, top: 1, height: 3 },
    { name: 'monitor', ...NARROW_RIGHT, top: 4, height: 8 },
    NARROW_WORD,
  ],
  narrowFinished: [NARROW_MINE, { ...NARROW_MINE, name: 'rivals', ...NARROW_RIGHT }],
  wideWithoutMonitor: WIDE_SIDES,
  narrowWithoutMonitor: [NARROW_MINE, NARROW_WORD],
} as const satisfies Record<string, readonly LayoutBox<BoardSlot>[]>;

export function namesOf({ players, seat }: Scene<Seen>): [mine: string, rivals: string] {
  return [players[seat]?.name ?? '', players[1 - seat]?.name ?? 'The Amiga'];
}

export function headlineOf({ verdict = [], seat, mode }: Scene<Seen>): string {
  const { hasWon, isOut, wasAway, place } = verdict[seat] ?? {};
  const rival = verdict[1 - seat];
  // A daily or a challenge is won by first place among its players, which the duel alone does not decide.
  if (hasWon && (mode === 'daily' || mode === 'challenge')) return 'You beat the Amiga!';
  if (hasWon) return rival?.hasWon ? 'You share the win.' : rival?.isOut ? 'You win by forfeit!' : 'You win!';
  if (place === 1) return 'A draw.';
  if (wasAway) return 'You lose by forfeit.';
  return isOut ? 'You resigned.' : 'You lose.';
}

/** How long the Amiga took over its last guess, or what a live rival is doing. */
export function rivalState({ seen, mode, players, seat }: Scene<Seen>, isWide: boolean): string | undefined {
  if (mode === 'live') {
    if (players[1 - seat]?.presence !== 'here') return isWide ? 'has stepped out' : 'away';
    return `${isWide ? 'is ' : ''}${seen.isRivalReady ? 'ready' : 'thinking'}`;
  }
  const turns = seen.rivals.length;
  const time = `${(seen.terms.thoughtMs / SECOND).toFixed(4)}s${turns >= EXTENDED_FROM ? '-E' : ''}`;
  if (turns === 0) return undefined;
  return isWide ? `thought ${time}` : time.replace(/^0/, '');
}

/** One turn's place in a box of guesses. `next` is the turn to point out. Both count from 0. */
function guessSpans(clues: Seen['mine'], index: number, isWide: boolean, next = -1): Span[] {
  const clue = clues[index];
  const style = index === next ? bright : dim;
  const worth: Span = { text: `${wordoScore(index + 1)} `, style, width: 3, align: 'right' };
  const blank = index === next ? { text: '_____', style } : { text: '·····', style: COLOUR.darkGrey };
  const word = clue && {
    text: clue.word.toUpperCase(),
    style: index === clues.length - 1 ? COLOUR.white : COLOUR.grey,
  };
  const pips = { text: String(clue?.pips ?? ''), style: PIP_STYLES[clue?.pips ?? 0] ?? LIT, width: 3 };
  const guess = { width: 6, ...(word ?? blank) };
  return isWide ? [worth, guess, pips] : [guess, pips];
}

function guessLines(scene: Scene<Seen>): string[] {
  const { mine, rivals } = scene.seen;
  return mine.flatMap((own, index) =>
    namesOf(scene).flatMap((name, side) => {
      const clue = side === 0 ? own : rivals[index];
      if (!clue) return [];
      const guess =
        clue.word === PASS ? 'no guess' : `${clue.word.toUpperCase()}, ${counted(clue.pips, 'pip')}`;
      return [`Turn ${index + 1}, ${name}: ${guess}`];
    }),
  );
}

/** The text in the bottom border of the caller's box: what a win is worth now, or how the game ended. */
function ownFoot({ seen, isContest }: Scene<Seen>, isWide: boolean): string {
  const { finished, mine } = seen;
  if (finished) return isWide ? `Pips ${totalPips(mine)}` : `Word: ${finished.rival.secret.toUpperCase()}`;
  const worth = wordoScore(mine.length + 1);
  return isContest
    ? `${isWide ? 'A win' : 'Win'} scores ${worth}`
    : `${isWide ? 'A win' : 'Win'}: ${worth} + pips`;
}

const yours = ({ ownWord }: Seen): string | undefined =>
  ownWord === '' ? undefined : `Yours: ${ownWord.toUpperCase()}`;

/** Two columns of guesses. */
function guesses(clues: Seen['mine'], isWide: boolean, next?: number): Widget[] {
  return Array.from({ length: ROWS }, (_, index) =>
    row(...guessSpans(clues, index, isWide, next), ...guessSpans(clues, index + ROWS, isWide, next)),
  );
}

/** It fills the caller's box until their first guess. TALES is there for those who know Wordle. */
function example(isWide: boolean): Widget {
  const secret = 'LEAST';
  const spelled = (word: string, remark: string): Widget =>
    row(
      ...[...word].map((letter, place) => ({
        text: isWide ? `${letter} ` : letter,
        style: word !== secret && letter === secret[place] ? COLOUR.brightGreen : COLOUR.white,
      })),
      { text: ` ${remark}`, style: bright },
    );
  const tries = ['LEMON', 'TALES'].map((word) => spelled(word, `${pipsOf(word, secret)} pips`));
  const moral = 'Only letters in the right place count. You are told how many, not which.';
  const rows = [
    text('If the word is'),
    spelled(secret, ''),
    gap(isWide ? 1 : 0),
    ...tries,
    gap(),
    text(moral),
  ];
  return spokenAs(
    [
      'For example, if the word is LEAST, LEMON earns 2 pips, and TALES earns 0: its letters are out of place.',
    ],
    rows,
  );
}

function ownBox(scene: Scene<Seen>, isWide: boolean): Widget {
  const { mine, finished } = scene.seen;
  const foot = ownFoot(scene, isWide);
  if (mine.length === 0 && !finished && !scene.isReplay)
    return captioned(example(isWide), { head: 'How pips work', foot });
  const rows = spokenAs(guessLines(scene), guesses(mine, isWide, finished ? -1 : mine.length));
  return captioned(rows, { head: namesOf(scene)[0], foot });
}

/** The word to find, as far as the hints and the caller's own marks spell it. */
function wordToFind({ seen, verdict, seat }: Scene<Seen>, alphabets: Alphabets): Widget {
  const known = (seen.finished?.rival.secret ?? seen.hint ?? '').toUpperCase().padStart(LETTERS);
  const isMissed = verdict && !verdict[seat]?.hasWon;
  const all = [...known].map((letter, place): Tile => {
    if (letter !== ' ') return { letters: letter, look: TILES[isMissed ? 'missed' : 'known'] };
    const likely = likelyIn(alphabets[place] ?? '').slice(0, 3);
    return likely === '' ? { letters: '?', look: TILES.unknown } : { letters: likely, look: TILES.likely };
  });
  const strip = all.flatMap(({ letters, look }) => [
    { text: letters.padStart(2).padEnd(3), style: on(look.letter, look.face) },
    { text: ' ' },
  ]);
  return byWidth(tiles(all, { perRow: LETTERS, widest: 5 }), row(...strip));
}

function onMonitor(scene: Scene<Seen>): Widget[] {
  const amiga = amigaIn(scene);
  if (amiga && !showsPictures(scene)) return [gap(2), speech(amiga.line)];
  if (amiga) return [gap(amiga.line ? 0 : 1), face(amiga.mood), speech(amiga.line)];
  const state = scene.verdict ? 'Game over' : `Your rival\n${rivalState(scene, true) ?? ''}`;
  const clock = scene.verdict
    ? []
    : [text(clockText(scene.secondsLeft ?? 0), { style: COLOUR.white, align: 'centre' })];
  return [spokenAs([], [gap(), text(state, { style: bright, align: 'centre' }), gap(), ...clock])];
}

export function boardContent(scene: Scene<Seen>, alphabets: Alphabets): Record<BoardSlot, Widget> {
  const { seen, mode } = scene;
  const { rivals, ownWord } = seen;
  const head = namesOf(scene)[1];
  const wideRivals = (): Widget =>
    captioned(guesses(rivals, true), {
      head: mode === 'live' ? head : `Amiga: ${seen.terms.mode} mode`,
      foot: seen.finished ? `Pips ${totalPips(rivals)}` : rivalState(scene, true),
      footStyle: seen.finished || mode === 'live' ? COLOUR.white : COLOUR.darkGrey,
    });
  const first = Math.max(0, rivals.length - 2);
  const latest = row(...[first, first + 1].flatMap((turn) => guessSpans(rivals, turn, false)));
  const secret = ownWord === '' ? '' : `Your word: *${ownWord.toUpperCase()}*`;
  return {
    secret: text(secret, { marked: bright, align: 'centre' }),
    mine: byWidth(
      () => ownBox(scene, true),
      () => ownBox(scene, false),
    ),
    rivals: spokenAs(
      [],
      byWidth(wideRivals, () => captioned(guesses(rivals, false), { head, foot: yours(seen) })),
    ),
    latest: spokenAs([], captioned(latest, { head, foot: yours(seen) })),
    monitor: monitor(onMonitor(scene), 'The word to find'),
    word: wordToFind(scene, alphabets),
  };
}
