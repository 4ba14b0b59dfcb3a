import {
  byWidth,
  COLOUR,
  counted,
  good,
  type Layout,
  type Note,
  PAGE_KEYS,
  type Racer,
  racersIn,
  remark,
  row,
  type Scene,
  type Span,
  spokenAs,
  type Style,
  text,
  type View,
  type Widget,
} from '../../src/engine/index.ts';
import { matrix } from './panels.ts';
import type { Seen } from './rules.ts';
import { LEFT_WORDS, MATRIX, narrowRows, rightWindow, statusRows, THEME, WORDS } from './windows.ts';

/** With more players than this, the standings take some of the room for words. */
export const FEW_PLAYERS = 8;

/** One player at the end of a race. */
export type Finisher = Racer & Seen['hands'][number];

export function finishersOf(scene: Scene<Seen>): Finisher[] {
  return racersIn(scene).map((racer) => ({
    found: [],
    cancelled: [],
    ...racer,
    ...scene.seen.hands[racer.seat],
  }));
}

export function raceNote(finishers: readonly Finisher[]): Note {
  const winners = finishers.filter(({ hasWon }) => hasWon);
  const winner = winners.find(({ isOwn }) => isOwn) ?? winners[0];
  if (finishers.every(({ presence }) => presence === 'out')) return remark('Everyone has forfeited.');
  if (!winner) return remark('Time! Nobody scored, so nobody wins.');
  const isShared = winners.length > 1;
  if (winner.isOwn) return good(isShared ? 'Time! You share the win.' : 'Time! You win!');
  return remark(isShared ? `Time! ${winners.length} players share the win.` : `Time! ${winner.name} wins.`);
}

function finisherLine({ name, found, cancelled, score, presence }: Finisher): string {
  if (presence === 'out') return `${name}: forfeited.`;
  return `${name}: ${counted(found.length, 'word')}, ${cancelled.length} cancelled, ${counted(score, 'point')}.`;
}

function resultRows(finishers: readonly Finisher[], lost: string, lostCells: number): Widget[] {
  const line = (style: Style, name: string, ...figures: (string | number)[]): Widget =>
    row(
      { text: name, style, width: 'fill' },
      ...[6, lostCells, 7].map((width, index): Span => ({
        text: String(figures[index]),
        style,
        width,
        align: 'right',
      })),
    );
  return [
    line(THEME.bright, ' Player', 'Words', lost, 'Score'),
    ...finishers.map(({ name, isOwn, found, cancelled, score, hasWon, presence }) =>
      line(
        hasWon ? COLOUR.yellow : COLOUR.grey,
        (isOwn ? '»' : ' ') + name,
        found.length,
        cancelled.length,
        presence === 'out' ? 'out' : score,
      ),
    ),
  ];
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
export function resultView(board: string, finishers: readonly Finisher[], words: Widget): View {
  return {
    title: 'Live Lettrix: the result',
    theme: THEME,
    keys: [['Enter', 'See all the words'], PAGE_KEYS, ['Esc', 'Leave']],
    narrowKeys: [['Enter', 'All words'], PAGE_KEYS, ['Esc', 'Leave']],
    note: raceNote(finishers),
    layout: resultLayout(finishers.length),
    content: {
      matrix: spokenAs([], matrix({ board })),
      table: spokenAs(
        finishers.map(finisherLine),
        byWidth(resultRows(finishers, 'Cancelled', 11), resultRows(finishers, 'Lost', 5)),
      ),
      rule: text('A word found twice scores for nobody.', { style: COLOUR.cyan, align: 'centre' }),
      words,
    },
  };
}
