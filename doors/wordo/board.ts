import {
  byWidth,
  captioned,
  COLOUR,
  counted,
  gap,
  type LayoutBox,
  on,
  row,
  type Scene,
  type Span,
  spokenAs,
  spokenTime,
  type Style,
  text,
  tiles,
  type Widget,
  type Width,
} from '../../src/engine/index.ts';
import { EXTENDED_FROM } from './amiga.ts';
import { LETTERS, PASS, totalPips, TURNS, wordoScore } from './duel.ts';
import { WORDO } from './info.ts';
import type { Seen } from './rules.ts';

// The upper half of the screen, in play and afterwards: both players' guesses, and what stands between them.

const { dim, bright } = WORDO.theme;
export const LIT = on(COLOUR.white, dim);
const ROWS = TURNS / 2;
/** The colour of a pip count warms as it grows. */
const PIP_STYLES = [COLOUR.grey, COLOUR.brightCyan, COLOUR.brightGreen, COLOUR.yellow, COLOUR.brightRed, LIT];

export type BoardSlot = 'secret' | 'mine' | 'rivals' | 'status';

export const BOARD: Record<Width, readonly LayoutBox<BoardSlot>[]> = {
  wide: [
    { name: 'mine', border: true, left: 0, top: 1, width: 29, height: 12 },
    { name: 'secret', left: 30, top: 1, width: 19, height: 4 },
    { name: 'status', left: 30, top: 6, width: 19, height: 7 },
    { name: 'rivals', border: true, left: 50, top: 1, width: 29, height: 12 },
  ],
  narrow: [
    { name: 'mine', border: true, left: 0, top: 1, width: 19, height: 12 },
    { name: 'rivals', border: true, left: 20, top: 1, width: 19, height: 12 },
  ],
};

export function namesOf({ players, seat }: Scene<Seen>): [mine: string, rivals: string] {
  return [players[seat]?.name ?? '', players[1 - seat]?.name ?? 'The Amiga'];
}

export function headlineOf({ verdict = [], seat }: Scene<Seen>): string {
  const { hasWon, isOut, wasAway, place } = verdict[seat] ?? {};
  const rival = verdict[1 - seat];
  if (hasWon) return rival?.hasWon ? 'You share the win.' : rival?.isOut ? 'You win by forfeit!' : 'You win!';
  if (place === 1) return 'A draw.';
  if (wasAway) return 'You lose by forfeit.';
  return isOut ? 'You resigned.' : 'You lose.';
}

/** Two columns of guesses. `next` is the turn to point out, counted from 0. */
function guessRows(clues: Seen['mine'], isWide: boolean, next: number): Widget[] {
  function spansOf(index: number): Span[] {
    const clue = clues[index];
    const style = index === next ? bright : dim;
    const worth: Span[] = isWide
      ? [{ text: `${wordoScore(index + 1)} `, style, width: 3, align: 'right' }]
      : [];
    const blank = index === next ? { text: '_____', style } : { text: '·····', style: COLOUR.darkGrey };
    const word = clue && {
      text: clue.word.toUpperCase(),
      style: index === clues.length - 1 ? COLOUR.white : COLOUR.grey,
    };
    const pips = {
      text: String(clue?.pips ?? ''),
      style: PIP_STYLES[clue?.pips ?? 0] ?? LIT,
      width: isWide ? 5 : 3,
    };
    return [...worth, { ...(word ?? blank), width: 6 }, pips];
  }
  return Array.from({ length: ROWS }, (_, index) => row(...spansOf(index), ...spansOf(index + ROWS)));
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

/** A narrow screen has no room for tiles, so each player's box has the word that they are after at its foot. */
function footOf({ hint, finished, ownWord }: Seen, isMine: boolean): string | undefined {
  if (ownWord === '') return undefined;
  if (!isMine) return `Yours: ${ownWord.toUpperCase()}`;
  if (finished) return `Word: ${finished.rival.secret.toUpperCase()}`;
  return hint === undefined ? undefined : `Hint: ${hint.toUpperCase().padStart(LETTERS, '_')}`;
}

function guesses(scene: Scene<Seen>, isMine: boolean): Widget {
  const { seen } = scene;
  const name = namesOf(scene)[isMine ? 0 : 1];
  const clues = isMine ? seen.mine : seen.rivals;
  const next = isMine && seen.ownWord !== '' && !seen.finished ? clues.length : -1;
  const form = (isWide: boolean): Widget =>
    captioned(guessRows(clues, isWide, next), {
      head: name,
      foot: isWide ? `Pips ${totalPips(clues)}` : footOf(seen, isMine),
    });
  return spokenAs(isMine ? guessLines(scene) : [], byWidth(form(true), form(false)));
}

const centred = (line: string, style: Style): Widget => text(line, { style, align: 'centre' });

function wordTiles(heading: string, word: string, face: Style): Widget[] {
  const all = [...word.toUpperCase().padEnd(LETTERS, '?')].map((letters) => ({
    letters,
    look: { face, letter: COLOUR.white },
  }));
  return [centred(heading, bright), tiles(all, { perRow: LETTERS, widest: 3 })];
}

/** Up to three short lines about the rival. */
function rivalLines({ seen, mode, players, seat }: Scene<Seen>, isWide: boolean): string[] {
  if (mode === 'live') {
    const isHere = players[1 - seat]?.presence === 'here';
    const doing = isHere ? (seen.isRivalReady ? 'ready' : 'thinking') : 'away';
    const entry = seen.entry === undefined ? [] : [`${isWide ? 'You' : 'In'}: ${seen.entry.toUpperCase()}`];
    return isWide
      ? ['Your rival', isHere ? `is ${doing}` : 'has stepped out', ...entry]
      : ['Rival is', doing, ...entry];
  }
  const turns = seen.rivals.length;
  const time = `${(seen.terms.thoughtMs / 1000).toFixed(4)}s${turns >= EXTENDED_FROM ? '-E' : ''}`;
  const thought = turns > 0 ? [isWide ? `thought ${time}` : time] : [];
  return [...(isWide ? [`Amiga: ${seen.terms.mode}`] : ['Amiga:', seen.terms.mode]), ...thought];
}

/** The turn, what is at stake in it, and the rival. */
function statusRows(scene: Scene<Seen>, isWide: boolean): Widget[] {
  const { seen, secondsLeft } = scene;
  const turn = seen.mine.length + 1;
  const hasBegun = seen.ownWord !== '';
  const worth =
    hasBegun && (scene.isContest || !isWide)
      ? `${isWide ? 'A win scores' : 'Worth'} ${wordoScore(turn)}`
      : '';
  return [
    hasBegun ? centred(isWide ? `Turn ${turn} of ${TURNS}` : `Turn ${turn}`, COLOUR.white) : gap(),
    centred(secondsLeft === undefined ? worth : `${Math.max(1, secondsLeft)}s left`, bright),
    gap(isWide ? 1 : 0),
    ...rivalLines(scene, isWide).map((line) => centred(line, COLOUR.grey)),
  ];
}

function status(scene: Scene<Seen>): Widget {
  const { finished } = scene.seen;
  if (!finished) {
    const lines = [rivalLines(scene, true).join(' '), ...spokenTime(scene)];
    return spokenAs(lines, byWidth(statusRows(scene, true), statusRows(scene, false)));
  }
  const word = wordTiles('The word to find', finished.rival.secret, COLOUR.blue);
  return spokenAs(
    [headlineOf(scene)],
    byWidth([...word, gap(), centred(headlineOf(scene), COLOUR.white)], []),
  );
}

export function boardContent(scene: Scene<Seen>): Record<BoardSlot, Widget> {
  const { ownWord } = scene.seen;
  return {
    secret: spokenAs(
      ownWord === '' ? [] : [`Your word: ${ownWord.toUpperCase()}`],
      wordTiles('Your word', ownWord, dim),
    ),
    mine: guesses(scene, true),
    rivals: guesses(scene, false),
    status: status(scene),
  };
}
