import { type Scene, spokenTime } from '../../src/engine/match/screen.ts';
import { tiles } from '../../src/engine/ui/tiles.ts';
import { spokenAs, stacked, text } from '../../src/engine/ui/widgets.ts';
import type { LayoutBox, Widget, Width } from '../../src/engine/view.ts';
import { counted } from '../../src/system/text.ts';
import type { Area, Canvas } from '../../src/terminal/canvas.ts';
import { COLOUR, on, type Style } from '../../src/terminal/style.ts';
import { shortened } from '../../src/terminal/wrap.ts';
import { EXTENDED_FROM } from './amiga.ts';
import { type Duel, LETTERS, PASS, totalPips, TURNS, verdictOf, wordoScore } from './duel.ts';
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

export function headlineOf(duel: Duel): string {
  const verdict = verdictOf(duel);
  if (verdict === 'won') return duel.rival.hasResigned ? 'You win by forfeit!' : 'You win!';
  if (verdict === 'lost') return duel.me.hasResigned ? 'You resigned.' : 'You lose.';
  return 'A draw.';
}

/** `next` is the turn to point out, counted from 0. */
function drawGuesses(canvas: Canvas, area: Area, clues: Seen['mine'], isWide: boolean, next: number): void {
  for (let index = 0; index < TURNS; index++) {
    const x = area.left + (isWide ? 3 : 0) + (index < ROWS ? 0 : isWide ? 14 : 9);
    const y = area.top + (index % ROWS);
    const clue = clues[index];
    if (isWide) canvas.textBefore(x - 1, y, String(wordoScore(index + 1)), index === next ? bright : dim);
    if (clue) {
      canvas.text(x, y, clue.word.toUpperCase(), index === clues.length - 1 ? COLOUR.white : COLOUR.grey);
      canvas.text(x + 6, y, String(clue.pips), PIP_STYLES[clue.pips] ?? LIT);
    } else {
      canvas.text(x, y, index === next ? '_____' : '·····', index === next ? bright : COLOUR.darkGrey);
    }
  }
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
  return {
    draw(canvas, area, context) {
      const isWide = context.width === 'wide';
      const [right, bottom] = [area.left + area.width, area.top + ROWS];
      const foot = isWide ? `Pips ${totalPips(clues)}` : footOf(seen, isMine);
      context.onBorder(() => {
        canvas.text(area.left, area.top - 1, ` ${shortened(name, area.width - 2)} `, bright);
        if (foot !== undefined) canvas.textBefore(right, bottom, ` ${foot} `, COLOUR.white);
      });
      const isGuessing = isMine && seen.ownWord !== '' && !seen.finished;
      drawGuesses(canvas, area, clues, isWide, isGuessing ? clues.length : -1);
    },
    lines: () => (isMine ? guessLines(scene) : []),
  };
}

function wordTiles(heading: string, word: string, face: Style): Widget[] {
  const all = [...word.toUpperCase().padEnd(LETTERS, '?')].map((letters) => ({
    letters,
    look: { face, letter: COLOUR.white },
  }));
  const row = tiles(all, { perRow: LETTERS, widest: 3 });
  return [
    text(heading, { style: bright, align: 'centre' }),
    {
      ...row,
      draw: (canvas, area, context) => row.draw(canvas, area, { ...context, target: () => undefined }),
    },
  ];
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

function status(scene: Scene<Seen>): Widget {
  const { seen, secondsLeft } = scene;
  const { finished, ownWord } = seen;
  const turn = seen.mine.length + 1;
  return {
    draw(canvas, area, context) {
      const isWide = context.width === 'wide';
      if (finished) {
        if (!isWide) return;
        stacked(wordTiles('The word to find', finished.rival.secret, COLOUR.blue)).draw(
          canvas,
          area,
          context,
        );
        canvas.centre(area, 5, headlineOf(finished), COLOUR.white);
        return;
      }
      if (ownWord !== '')
        canvas.centre(area, 0, isWide ? `Turn ${turn} of ${TURNS}` : `Turn ${turn}`, COLOUR.white);
      if (secondsLeft !== undefined) canvas.centre(area, 1, `${Math.max(1, secondsLeft)}s left`, bright);
      else if (ownWord !== '' && (scene.isContest === true || !isWide))
        canvas.centre(area, 1, `${isWide ? 'A win scores' : 'Worth'} ${wordoScore(turn)}`, bright);
      rivalLines(scene, isWide).forEach((line, row) =>
        canvas.centre(area, (isWide ? 3 : 2) + row, line, COLOUR.grey),
      );
    },
    lines: () =>
      finished ? [headlineOf(finished)] : [rivalLines(scene, true).join(' '), ...spokenTime(scene)],
  };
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
