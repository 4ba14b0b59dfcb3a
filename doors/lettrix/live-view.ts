import type { Player, Scene } from '../../src/engine/match/screen.ts';
import { PAGE_KEYS } from '../../src/engine/ui/paging.ts';
import { text } from '../../src/engine/ui/widgets.ts';
import { wordColumns } from '../../src/engine/ui/word-columns.ts';
import { good, type Layout, type Note, remark, type View, type Widget } from '../../src/engine/view.ts';
import { counted } from '../../src/system/text.ts';
import { COLOUR, type Style } from '../../src/terminal/style.ts';
import { shortened } from '../../src/terminal/wrap.ts';
import type { Placing } from './game.ts';
import { matrix } from './panels.ts';
import { LEFT_WORDS, MATRIX, narrowRows, rightWindow, statusRows, THEME, WORDS } from './windows.ts';
import type { Seen } from './rules.ts';

/** With more, the players take room from the words. */
export const FEW_PLAYERS = 8;
const NAME_CELLS = 20;
const LANE_CELLS = 12;
/** The score that fills a lane until somebody has more. */
const SHORTEST_RACE = 24;

/** All that the others see of a player while the clock runs. The score is before any cancelling. */
interface Standing extends Player {
  readonly score: number;
  readonly figure: string;
  readonly isYou: boolean;
}

function standingsOf({ players, seen, seat }: Scene<Seen>): Standing[] {
  const all = players.map(({ name, presence }, other) => {
    const score = presence === 'out' ? -1 : (seen.scores[other] ?? 0);
    const figure = { here: String(score), away: `away ${score}`, out: 'out' }[presence];
    return { name, presence, score, figure, isYou: other === seat };
  });
  return all.sort((one, other) => other.score - one.score);
}

function standingLine({ name, score, presence }: Standing): string {
  if (presence === 'out') return `${name} has forfeited.`;
  return `${name}${presence === 'away' ? ', who is away,' : ''} has ${counted(score, 'point')}.`;
}

/** Everyone, best first. With room to spare, a bar shows each score against the lead. */
export function standings(scene: Scene<Seen>): Widget {
  const all = standingsOf(scene);
  const lead = Math.max(SHORTEST_RACE, all[0]?.score ?? 0);
  return {
    draw(canvas, area) {
      const columns = Math.ceil(all.length / area.height);
      const [width, rows] = [Math.floor(area.width / columns), Math.ceil(all.length / columns)];
      all.forEach(({ name, presence, score, figure, isYou }, index) => {
        const [left, top] = [area.left + Math.floor(index / rows) * width, area.top + (index % rows)];
        const room = columns > 1 ? width - figure.length - 2 : NAME_CELLS - 1;
        canvas.text(
          left,
          top,
          shortened((isYou ? '»' : ' ') + name, room),
          isYou ? COLOUR.white : COLOUR.grey,
        );
        canvas.textBefore(left + width - 1, top, figure, presence === 'here' ? COLOUR.yellow : COLOUR.cyan);
        if (columns > 1 || presence === 'out') return;
        const run = Math.ceil((LANE_CELLS * score) / lead);
        canvas.repeat(left + NAME_CELLS, top, '·', LANE_CELLS, THEME.dim);
        canvas.repeat(left + NAME_CELLS, top, '■', run, isYou ? COLOUR.yellow : THEME.bright);
      });
    },
    lines: () => all.map(standingLine),
  };
}

/** The standings for a narrow screen: in pages, open at your own place, with your latest words in the border. */
export function leaders(scene: Scene<Seen>): Widget {
  const all = standingsOf(scene);
  const words = all.map(({ name, score, figure, isYou }) => {
    const place = String(1 + all.findIndex((other) => other.score === score));
    const room = 14 - place.length - figure.length;
    const label = `${place} ${shortened(name, room).padEnd(room)} ${figure}`;
    return { text: label, style: isYou ? COLOUR.white : COLOUR.grey };
  });
  const { found } = scene.seen.game;
  return wordColumns({
    groups: [{ words }],
    focus: all.findIndex(({ isYou }) => isYou),
    lit: true,
    legends: [6, 5, 4, 3, 2, 1].map((count) => found.slice(-count).join(' ').toUpperCase()),
    lines: () => [],
  });
}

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
      matrix: { ...matrix({ board }), lines: () => [] },
      table: resultTable(placings),
      rule: text('A word found twice scores for nobody.', { style: COLOUR.cyan, align: 'centre' }),
      words,
    },
  };
}
