import { counted, ordinal } from '../system/text.ts';
import type { Area, Canvas } from '../terminal/canvas.ts';
import { COLOUR } from '../terminal/style.ts';
import { fold, shortened } from '../terminal/wrap.ts';
import { raceLine } from './banter.ts';
import type { Player, Scene } from './play/screen.ts';
import { placesOf } from './match/verdict.ts';
import type { Theme } from '../ui/theme.ts';
import type { Widget } from '../ui/view.ts';

/** One player in a race. */
export interface Racer extends Player {
  readonly score: number;
  /** From 1. Equal scores share a place. */
  readonly place: number;
  readonly hasWon: boolean;
  readonly seat: number;
  readonly isOwn: boolean;
}

/** A live match whose players can see each other's scores, which go by seat. */
type Race = Scene<{ readonly scores: readonly number[] }>;

const NARROWEST_COLUMN = 16;
const COLUMN_GAP = 2;
/** A row with room for a bar beside a place and a name. */
const WIDE_ROW = 42;
/** For a place and the longest name. */
const NAME_COLUMNS = 34;
const SHORTEST_BAR = 12;
const FIGURE_COLUMNS = 9;
const PLACE_COLUMNS = 3;
const SCORE_COLUMNS = 4;
/** The score that fills a bar until somebody has more. */
const SHORTEST_RACE = 24;

/** Best first, and those who are out last. Once the race is over, places and scores are the verdict's. */
export function racersIn({ players, seen: { scores }, seat, verdict }: Race): Racer[] {
  const places = placesOf(
    players.map(({ presence }, other) => (presence === 'out' ? -1 : (scores[other] ?? 0))),
  );
  return players
    .map((player, other) => ({
      ...player,
      score: verdict?.[other]?.score ?? scores[other] ?? 0,
      place: verdict?.[other]?.place ?? places[other] ?? 1,
      hasWon: verdict?.[other]?.hasWon ?? false,
      seat: other,
      isOwn: other === seat,
    }))
    .sort((one, other) => one.place - other.place);
}

/** `share` is of the leader's score. */
function drawRow(
  canvas: Canvas,
  { left, top, width }: Area,
  racer: Racer,
  share: number,
  theme: Theme,
): void {
  const { name, score, place, presence, isOwn } = racer;
  const figure = { here: String(score), away: `away ${score}`, out: 'out' }[presence];
  const hasBar = width >= WIDE_ROW && presence !== 'out';
  const barLength = Math.max(SHORTEST_BAR, width - NAME_COLUMNS - FIGURE_COLUMNS);
  const nameEnd = left + width - (hasBar ? barLength + FIGURE_COLUMNS : figure.length);
  const x = canvas.text(left, top, `${String(place).padStart(2)}${isOwn ? '»' : ' '}`, COLOUR.cyan);
  canvas.text(x, top, shortened(name, nameEnd - x - 1), isOwn ? COLOUR.white : COLOUR.grey);
  canvas.textBefore(left + width, top, figure, presence === 'here' ? COLOUR.yellow : COLOUR.cyan);
  if (!hasBar) return;
  // The bar is made of squares, since full blocks would merge with the rows above and below.
  canvas.repeat(nameEnd, top, '·', barLength, theme.dim);
  canvas.repeat(nameEnd, top, '■', Math.ceil(barLength * share), theme.bright);
}

/** The Amiga's line goes at the foot of the table or, if the racers fill it, over the Amiga's own name. */
function drawSpeech(canvas: Canvas, area: Area, line: string, racers: number, amigaRow: number): void {
  const rows = fold(`Amiga: ${line}`, area.width);
  const top = area.top + area.height - rows.length;
  const room = area.width - PLACE_COLUMNS - SCORE_COLUMNS;
  if (top >= area.top + racers) {
    rows.forEach((row, index) => canvas.text(area.left, top + index, row, COLOUR.brightCyan));
  } else if (line.length + 2 <= room) {
    canvas.text(area.left + PLACE_COLUMNS, area.top + amigaRow, `"${line}"`.padEnd(room), COLOUR.brightCyan);
  }
}

/** It leaves out the place, or plain mode would print every line again whenever one player passed another. */
function lineOf({ name, score, presence }: Racer): string {
  if (presence === 'out') return `${name} has forfeited.`;
  return `${name}${presence === 'away' ? ', who is away,' : ''} has ${counted(score, 'point')}.`;
}

/**
 * Places, names and scores, down as many columns as they need. Where not all fit it shows the leaders, and always
 * the caller. Plain mode says the places only at the end.
 */
export function raceTable(race: Race): Widget {
  const all = racersIn(race);
  const line = raceLine(race);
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
      shown.forEach((racer, index) => {
        const left = area.left + Math.floor(index / rows) * step;
        const row = { left, top: area.top + (index % rows), width: step - COLUMN_GAP, height: 1 };
        drawRow(canvas, row, racer, racer.score / lead, context.theme);
      });
      const amigaRow = shown.findIndex(({ seat }) => seat === race.amigaSeat);
      if (line && columns === 1 && amigaRow >= 0) drawSpeech(canvas, area, line, rows, amigaRow);
    },
    lines: () => [
      ...all.map((racer) => `${race.verdict ? `${ordinal(racer.place)}: ` : ''}${lineOf(racer)}`),
      ...(line ? [`The Amiga says: ${line}`] : []),
    ],
  };
}

/** "2:05". */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

const SPOKEN_SECONDS = [10, 30, 60, 120, 180];

/** For plain mode, which says the time as it passes a few marks and not every second. */
export function spokenTime({ secondsLeft }: Scene<unknown>): string[] {
  if (secondsLeft === undefined) return [];
  return [
    `Time left: ${clockText(SPOKEN_SECONDS.find((mark) => mark >= secondsLeft) ?? secondsLeft)} or less.`,
  ];
}
