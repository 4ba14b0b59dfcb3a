import { counted } from '../../system/text.ts';
import type { Area, Canvas } from '../../terminal/canvas.ts';
import { COLOUR } from '../../terminal/style.ts';
import { shortened } from '../../terminal/wrap.ts';
import type { Player, Scene } from '../match/screen.ts';
import type { Theme } from '../theme.ts';
import type { Widget } from '../view.ts';

/** One player in a race. */
interface Standing extends Player {
  readonly score: number;
  /** From 1. Equal scores share a place. */
  readonly place: number;
  readonly isOwn: boolean;
}

/** Its scores go by seat. */
type Race = Scene<{ readonly scores: readonly number[] }>;

const NARROWEST_COLUMN = 16;
const COLUMN_GAP = 2;
/** A row with room for a bar beside a place and a name. */
const WIDE_ROW = 42;
/** For a place and the longest name. */
const NAME_COLUMNS = 34;
const SHORTEST_BAR = 12;
const FIGURE_COLUMNS = 9;
/** The score that fills a bar until somebody has more. */
const SHORTEST_RACE = 24;

/** Best first, and those who are out last. */
export function standingsIn({ players, seen: { scores }, seat }: Race): Standing[] {
  const merits = players.map(({ presence }, other) => (presence === 'out' ? -1 : (scores[other] ?? 0)));
  return players
    .map((player, other) => ({
      ...player,
      score: scores[other] ?? 0,
      place: 1 + merits.filter((merit) => merit > (merits[other] ?? 0)).length,
      isOwn: other === seat,
    }))
    .sort((one, other) => one.place - other.place);
}

/** "2nd". */
export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(isTeen ? undefined : ['th', 'st', 'nd', 'rd'][place % 10]) ?? 'th'}`;
}

/** `share` is of the leader's score. */
function drawRow(
  canvas: Canvas,
  { left, top, width }: Area,
  standing: Standing,
  share: number,
  theme: Theme,
): void {
  const { name, score, place, presence, isOwn } = standing;
  const figure = { here: String(score), away: `away ${score}`, out: 'out' }[presence];
  const hasBar = width >= WIDE_ROW && presence !== 'out';
  const barLength = Math.max(SHORTEST_BAR, width - NAME_COLUMNS - FIGURE_COLUMNS);
  const nameEnd = left + width - (hasBar ? barLength + FIGURE_COLUMNS : figure.length);
  const x = canvas.text(left, top, `${String(place).padStart(2)}${isOwn ? '»' : ' '}`, COLOUR.cyan);
  canvas.text(x, top, shortened(name, nameEnd - x - 1), isOwn ? COLOUR.white : COLOUR.grey);
  canvas.textBefore(left + width, top, figure, presence === 'here' ? COLOUR.yellow : COLOUR.cyan);
  if (!hasBar) return;
  // Of squares, since full blocks would run into the rows above and below.
  canvas.repeat(nameEnd, top, '·', barLength, theme.dim);
  canvas.repeat(nameEnd, top, '■', Math.ceil(barLength * share), theme.bright);
}

/** With no place, or plain mode would repeat every line whenever one player passed another. */
function lineOf({ name, score, presence }: Standing): string {
  if (presence === 'out') return `${name} has forfeited.`;
  return `${name}${presence === 'away' ? ', who is away,' : ''} has ${counted(score, 'point')}.`;
}

function standingsPanel(all: readonly Standing[], isFinal: boolean): Widget {
  return {
    draw(canvas, area, context) {
      const mostColumns = Math.max(
        1,
        Math.floor((area.width + COLUMN_GAP) / (NARROWEST_COLUMN + COLUMN_GAP)),
      );
      const columns = Math.min(mostColumns, Math.ceil(all.length / area.height));
      const shown = all.slice(0, columns * area.height);
      const own = all.find(({ isOwn }) => isOwn);
      if (own && !shown.includes(own)) shown.splice(-1, 1, own);

      const rows = Math.ceil(shown.length / columns);
      const step = Math.floor((area.width + COLUMN_GAP) / columns);
      const lead = Math.max(SHORTEST_RACE, ...all.map(({ score }) => score));
      shown.forEach((standing, index) => {
        const left = area.left + Math.floor(index / rows) * step;
        const row = { left, top: area.top + (index % rows), width: step - COLUMN_GAP, height: 1 };
        drawRow(canvas, row, standing, standing.score / lead, context.theme);
      });
    },
    lines: () => all.map((standing) => `${isFinal ? `${ordinal(standing.place)}: ` : ''}${lineOf(standing)}`),
  };
}

/**
 * Places, names and scores, down as many columns as they need. Where not all fit it shows the leaders, and
 * always the caller. `isFinal` makes plain mode say the places too.
 */
export function standings(race: Race, isFinal = false): Widget {
  return standingsPanel(standingsIn(race), isFinal);
}
