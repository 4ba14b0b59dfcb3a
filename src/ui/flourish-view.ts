// The frames of a flourish. Each is drawn over a finished screen, and depends only on the frame's number.
import { seededRandom } from '../system/random.ts';
import { type Area, BLANK, Canvas, cell, glyphIn, rowsIn, WIDTH } from '../terminal/canvas.ts';
import type { Charset } from '../terminal/charset.ts';
import { COLOUR, on } from '../terminal/style.ts';
import { drawLettering } from './lettering.ts';

/** Something to celebrate. Together the two texts should fit 36 columns. */
export interface Moment {
  /** A word or two, for large letters. */
  readonly headline: string;
  readonly caption: string;
}

export const FRAMES = 20;
/** A banner takes this many frames to sweep in, and as many to sweep out. Fewer would need more bytes each. */
const SWEEP_FRAMES = 6;
/** The first frame in which the banner is whole. It is the one shown when animation is off. */
export const STILL_FRAME = SWEEP_FRAMES;
const SWEEP_EDGE = '░▒▓';

const GOLD = [COLOUR.white, COLOUR.yellow, COLOUR.yellow, COLOUR.yellow, COLOUR.brown];
const GLEAM_COLUMNS = 5;
const CONFETTI = [COLOUR.brightMagenta, COLOUR.brightCyan, COLOUR.brightGreen, COLOUR.brightRed];
/** The glyphs that a piece of confetti goes through. Each lasts a few frames, so that few cells change at once. */
const TWINKLE = '∙∙∙+++***■■■';
const RIBBON = { words: on(COLOUR.white, COLOUR.blue), stars: on(COLOUR.yellow, COLOUR.blue) };
const STAR_GAP = 6;

export const wordsOf = ({ headline, caption }: Moment): string => `${headline}! ${caption}`;

/** Copies the part of a picture that shows in a frame. It sweeps in from the left, and out to the right. */
function sweep(canvas: Canvas, picture: Canvas, area: Area, frame: number): void {
  const speed = (area.width + area.height + SWEEP_EDGE.length) / SWEEP_FRAMES;
  for (let row = 0; row < area.height; row++) {
    // Each row lags one column behind the row above, which slants the edges.
    const front = Math.round(frame * speed) - row;
    const back = Math.round((frame + SWEEP_FRAMES - FRAMES) * speed) - row;
    const y = area.top + row;
    for (let x = Math.max(0, back); x < Math.min(front, area.width); x++) {
      const edge = SWEEP_EDGE[front - 1 - x];
      if (edge) canvas.text(x, y, edge, COLOUR.yellow);
      else canvas.put(x, y, picture.cells[y * WIDTH + x] ?? BLANK);
    }
  }
}

/** A slanted streak of white, which crosses the letters between the two sweeps. */
function drawGleam(picture: Canvas, letters: Area, frame: number): void {
  const left =
    Math.round((letters.width * (frame - SWEEP_FRAMES)) / (FRAMES - 2 * SWEEP_FRAMES)) - GLEAM_COLUMNS;
  for (let row = 0; row < letters.height; row++) {
    const y = letters.top + row;
    for (let x = left - row; x < left - row + GLEAM_COLUMNS; x++)
      picture.put(x, y, cell(glyphIn(picture.cells[y * WIDTH + x] ?? BLANK), COLOUR.white));
  }
}

/** The pieces keep their places from frame to frame, and stay clear of the words. */
function drawConfetti(picture: Canvas, area: Area, frame: number): void {
  const random = seededRandom('confetti');
  for (let x = 1; x < area.width - 1; x += 2) {
    const y = area.top + random(area.height);
    const glyph = TWINKLE.charAt((random(TWINKLE.length) + frame) % TWINKLE.length);
    const around = picture.cells.subarray(y * WIDTH + Math.max(0, x - 3), y * WIDTH + x + 4);
    const colour = CONFETTI[random(CONFETTI.length)] ?? COLOUR.white;
    if (around.every((value) => value === BLANK)) picture.text(x, y, glyph, colour);
  }
}

/** The small flourish. It takes the title bar's place, and so covers nothing of a game. */
export function drawRibbon(canvas: Canvas, columns: number, moment: Moment, frame: number): void {
  const area = { left: 0, top: 0, width: columns, height: 1 };
  const picture = new Canvas(1);
  const words = wordsOf(moment);
  picture.fill(area, ' ', RIBBON.words);
  // Stars stream outward from the words.
  for (let x = (frame % STAR_GAP) + words.length / 2 + 2; x < columns / 2; x += STAR_GAP) {
    for (const offset of [-x, x]) picture.text(Math.floor((columns - 1) / 2 + offset), 0, '*', RIBBON.stars);
  }
  picture.centre(area, 0, words, RIBBON.words);
  sweep(canvas, picture, area, frame);
}

/** The large flourish: the headline in gold letters across the middle of the screen. */
export function drawFanfare(
  canvas: Canvas,
  columns: number,
  moment: Moment,
  frame: number,
  charset: Charset,
): void {
  const area = { left: 0, top: 6, width: columns, height: 11 };
  const letters = rowsIn(area, 2, 5);
  const picture = new Canvas();
  if (!drawLettering(picture, letters, moment.headline, charset, GOLD))
    picture.centre(letters, 2, moment.headline, COLOUR.yellow);
  drawGleam(picture, letters, frame);
  // Large letters made of # are harder to read, so ASCII gets the headline as text too.
  picture.centre(area, 8, charset === 'ascii' ? wordsOf(moment) : moment.caption, COLOUR.white);
  drawConfetti(picture, rowsIn(area, 1, area.height - 2), frame);
  for (const row of [0, -1]) picture.fill(rowsIn(area, row), '═', COLOUR.yellow);
  sweep(canvas, picture, area, frame);
}
