import { PAGE_KEYS } from '../../src/engine/ui/paging.ts';
import { spokenAs, text } from '../../src/engine/ui/widgets.ts';
import { good, type Layout, type Note, remark, type View, type Widget } from '../../src/engine/view.ts';
import { counted } from '../../src/system/text.ts';
import { COLOUR, type Style } from '../../src/terminal/style.ts';
import { shortened } from '../../src/terminal/wrap.ts';
import type { Placing } from './game.ts';
import { matrix } from './panels.ts';
import { LEFT_WORDS, MATRIX, narrowRows, rightWindow, statusRows, THEME, WORDS } from './windows.ts';

/** With more, the players take room from the words. */
export const FEW_PLAYERS = 8;

export interface NamedPlacing extends Placing {
  readonly name: string;
  readonly isYou: boolean;
}

export function verdictOf(placings: readonly NamedPlacing[]): Note {
  const winners = placings.filter(({ won }) => won);
  const winner = winners.find(({ isYou }) => isYou) ?? winners[0];
  if (placings.every(({ hasForfeited }) => hasForfeited)) return remark('Everyone has forfeited.');
  if (!winner) return remark('Time! Nobody scored, so nobody wins.');
  const isShared = winners.length > 1;
  if (winner.isYou) return good(isShared ? 'Time! You share the win.' : 'Time! You win!');
  return remark(isShared ? `Time! ${winners.length} players share the win.` : `Time! ${winner.name} wins.`);
}

function placingLine({ name, found, cancelled, score, hasForfeited }: NamedPlacing): string {
  if (hasForfeited) return `${name}: forfeited.`;
  return `${name}: ${counted(found.length, 'word')}, ${cancelled.length} cancelled, ${counted(score, 'point')}.`;
}

function resultTable(placings: readonly NamedPlacing[]): Widget {
  const sorted = placings.toSorted(
    (one, other) => other.score - one.score || Number(one.hasForfeited) - Number(other.hasForfeited),
  );
  return {
    draw(canvas, { left, top, width }, context) {
      const [lost, lostCells] = context.width === 'wide' ? ['Cancelled', 11] : ['Lost', 5];
      const row = (y: number, style: Style, name: string, ...figures: (string | number)[]): void => {
        const rest = [6, lostCells, 7].map((cells, index) => String(figures[index]).padStart(cells)).join('');
        canvas.text(left, y, shortened(name, width - rest.length), style);
        canvas.textBefore(left + width, y, rest, style);
      };
      row(top, THEME.bright, ' Player', 'Words', lost, 'Score');
      sorted.forEach(({ name, isYou, found, cancelled, score, won, hasForfeited }, index) => {
        const [style, label] = [won ? COLOUR.yellow : COLOUR.grey, (isYou ? '»' : ' ') + name];
        row(top + 1 + index, style, label, found.length, cancelled.length, hasForfeited ? 'out' : score);
      });
    },
    lines: () => sorted.map(placingLine),
  };
}

function resultLayout(players: number): Layout {
  const rows = players > FEW_PLAYERS ? 2 * FEW_PLAYERS : FEW_PLAYERS;
  return {
    wide: [
      MATRIX,
      rightWindow('Status', 1, rows + 6),
      statusRows('note', 2),
      { ...statusRows('table', 4, rows + 1), left: 34, width: 43 },
      statusRows('rule', rows + 5),
      players > FEW_PLAYERS ? LEFT_WORDS : WORDS,
    ],
    narrow: [
      { name: 'note', top: 1, height: 1 },
      { name: 'table', top: 2, height: players + 1, width: 38 },
      narrowRows('rule', players + 3),
      { ...WORDS, top: players + 4 },
    ],
  };
}

/** `words` shows those that you found. */
export function resultView(board: string, placings: readonly NamedPlacing[], words: Widget): View {
  return {
    title: 'Live Lettrix: the result',
    theme: THEME,
    keys: [['Enter', 'See all the words'], PAGE_KEYS, ['Esc', 'Leave']],
    narrowKeys: [['Enter', 'All words'], PAGE_KEYS, ['Esc', 'Leave']],
    note: verdictOf(placings),
    layout: resultLayout(placings.length),
    content: {
      matrix: spokenAs([], matrix({ board })),
      table: resultTable(placings),
      rule: text('A word found twice scores for nobody.', { style: COLOUR.cyan, align: 'centre' }),
      words,
    },
  };
}
